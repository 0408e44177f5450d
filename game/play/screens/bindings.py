"""Choose each action's key or button."""

from functools import partial
from itertools import zip_longest

from game.play.actions import KEY_NAMES, Action, is_pad
from game.play.game import Game
from game.play.hud.marks import AMBER, DIM, NIGHT, RED, SLATE, WHITE, Box, HudCanvas
from game.play.hud.wording import key_label, key_labels, menu_hint
from game.play.menu import Item, Menu
from game.play.rebinding import rebound, usual_keys
from game.play.screens.widgets import button, page

GAP = 10


class BindingsScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._waiting: Action | None = None

    def _item(self, action: Action) -> Item:
        keys = key_labels(self._game, action, self._game.uses_pad)
        return Item(action.label, partial(setattr, self, "_waiting", action), value="  ".join(keys))

    def rows(self) -> list[list[Item]]:
        items = [self._item(action) for action in Action]
        half = (len(items) + 1) // 2
        pairs = [[each for each in pair if each] for pair in zip_longest(items[:half], items[half:])]
        return [*pairs, [Item("Put the usual keys back", self._reset)]]

    def _reset(self) -> None:
        self._waiting = None
        self._game.tell("These are the usual keys")
        if changes := usual_keys(self._game.settings):
            self._game.change_keys(changes)

    def capture(self, key: str) -> bool:
        game, action = self._game, self._waiting
        if action is None:
            return False
        self._waiting = None
        if key == "escape" and action is not Action.QUIT:
            return True
        if key not in KEY_NAMES:
            game.tell("That one cannot be used")
            return True
        changes = rebound(game.settings, action, key)
        for other, keys in changes.items():
            if other is not action:
                left = [key_label(each) for each in keys if is_pad(each) == is_pad(key)]
                game.tell(f"{other.label} had {key_label(key)}, and now has {', '.join(left) or 'none'}")
        game.change_keys(changes)
        return True

    def draw(self, canvas: HudCanvas) -> None:
        game = self._game
        hint = "Esc leaves it as it is" if self._waiting else menu_hint(game, "changes one")
        room = page(canvas, game, "Buttons" if game.uses_pad else "Keys", hint)
        *rows, (reset,) = self.rows()
        pitch, width = room.height / (len(rows) + 1), (room.width - GAP) / 2
        for row, items in enumerate(rows):
            for column, item in enumerate(items):
                y = room.y + room.height - pitch * (row + 1)
                box = Box(room.x + (width + GAP) * column, y, width, pitch - 5)
                has_focus = self.reach(canvas, box, (row, column), item.choose)
                is_waiting = self._waiting is not None and self._waiting.label == item.label
                canvas.panel(*box, WHITE if is_waiting else AMBER if has_focus else SLATE, 8)
                y, is_lit = y + box.height / 2 - 5, has_focus or is_waiting
                canvas.text(item.label, box.x + 14, y, 15, NIGHT if is_lit else WHITE, weight="bold")
                keys = "Press the new one…" if is_waiting else item.value or "none"
                ink = NIGHT if is_lit else DIM if item.value or game.uses_pad else RED
                canvas.text(keys, box.x + width - 14, y, 14, ink, "right", room=width - 150)
        button(canvas, self, (len(rows), 0), reset, Box(room.x, room.y, room.width, pitch - 5))

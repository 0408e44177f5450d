"""Choose each action's key or button."""

from functools import partial
from itertools import chain, zip_longest

from game.profile.actions import KEY_NAMES, Action, is_pad
from game.profile.key_changes import rebound, usual_keys
from game.scenes.settings.changes import change_keys
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.shell.wording import key_label, key_labels
from game.ui.buttons import Button, ValueButton
from game.ui.containers import grid_rows
from game.ui.events import Event, KeyDown, KeyUp
from game.ui.lists import ScrollList
from game.ui.theme import DIM, RED
from game.ui.widget import Widget


class BindingsScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: Action | None = None

    def handle(self, event: Event) -> bool:
        """Ctrl counts as it goes up, or Ctrl+Q would give it to the action on the way out."""
        match event:
            case KeyDown("ctrl") if self._waiting:
                return True
            case KeyDown(key) | KeyUp("ctrl" as key) if self._waiting:
                action, self._waiting = self._waiting, None
                self._bind(action, key)
                return True
        return super().handle(event)

    def _bind(self, action: Action, key: str) -> None:
        tell = self.app.notice.tell
        if key == "escape" and action is not Action.QUIT:
            return
        if key not in KEY_NAMES:
            tell("That one cannot be used")
            return
        changes = rebound(self.app.settings, action, key)
        for other, keys in changes.items():
            if other is not action:
                left = [key_label(each) for each in keys if is_pad(each) == is_pad(key)]
                tell(f"{other.label} had {key_label(key)}, and now has {', '.join(left) or 'none'}")
        change_keys(self.app, changes)

    def _reset(self) -> None:
        self._waiting = None
        self.app.notice.tell("These are the usual keys")
        if changes := usual_keys(self.app.settings):
            change_keys(self.app, changes)

    def _button(self, action: Action) -> Widget:
        uses_pad, is_waiting = self.app.inputs.uses_pad, action is self._waiting
        keys = "  ".join(key_labels(self.app, action, uses_pad))
        return ValueButton(
            action.label,
            partial(setattr, self, "_waiting", action),
            value="Press the new one…" if is_waiting else keys or "none",
            value_ink=DIM if keys or uses_pad else RED,
            is_on=is_waiting,
        )

    def view(self) -> Widget:
        buttons = [self._button(action) for action in Action]
        half = (len(buttons) + 1) // 2
        down_the_columns = list(filter(None, chain(*zip_longest(buttons[:half], buttons[half:]))))
        rows = [*grid_rows(down_the_columns, 2, 10), Button("Put the usual keys back", self._reset)]
        foot = "Esc leaves it as it is" if self._waiting else hint(self.app, "changes one")
        heading = "Buttons" if self.app.inputs.uses_pad else "Keys"
        return self.page(heading, ScrollList(rows, 25, gap=3, fills=True), 680, foot=foot)

"""The list of keys."""

from game.play.actions import Action
from game.play.game import Game
from game.play.hud.marks import AMBER, DIM, FAINT, HudCanvas
from game.play.hud.wording import key_labels
from game.play.menu import Item, Menu
from game.play.screens.widgets import page


class HelpScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def rows(self) -> list[list[Item]]:
        return [[Item("Close", self._game.close_menu)]]

    def draw(self, canvas: HudCanvas) -> None:
        game = self._game
        room = page(canvas, game, "Keys", "Drag the progress bar to go anywhere · Esc closes this", 580)
        pitch, right = room.height / len(Action), room.x + room.width
        canvas.text("Gamepad", right, room.y + room.height + 18, 13, DIM, "right")
        canvas.panel(room.x, room.y + room.height + 6, room.width, 1, FAINT, 0)
        for row, action in enumerate(Action):
            y = room.y + room.height - pitch * (row + 1) + 6
            canvas.text("  ".join(key_labels(game, action)), room.x, y, 14, AMBER, weight="bold", room=140)
            canvas.text(action.about, room.x + 150, y, 14)
            canvas.text("  ".join(key_labels(game, action, pad=True)), right, y, 13, DIM, "right", room=120)

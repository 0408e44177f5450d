"""What a click or a drag does."""

from game.play.actions import Action
from game.play.game import Game
from game.play.hud import cards, dials
from game.play.hud.marks import HudCanvas
from game.play.picking import identify


def _share_of_bar(canvas: HudCanvas, x: float) -> float:
    left, right = dials.bar_ends(canvas)
    return (x / canvas.unit - left) / max(right - left, 1)


def click(game: Game, x: float, y: float, width: int, height: int) -> None:
    """At a pixel from the bottom left of a window of that size."""
    canvas = HudCanvas(width, height)
    share, off_bar = _share_of_bar(canvas, x), abs(y / canvas.unit - dials.BAR_Y)
    if game.menu:
        if (row := cards.menu_row_at(canvas, game.menu, x / canvas.unit, y / canvas.unit)) is not None:
            game.open_level(game.menu.choices[row].path)
    elif Action.HUD in game.shown and -0.03 < share < 1.03 and off_bar < dials.BAR_GRIP:
        game.playback.drag(share)
    elif Action.OVERLAY in game.shown:
        game.frame(width, height)
        game.picked = identify(game.session.ride, complex(x - width / 2, y - height / 2))


def drag(game: Game, x: float, width: int, height: int) -> None:
    if game.playback.is_dragging:
        game.playback.drag(_share_of_bar(HudCanvas(width, height), x))

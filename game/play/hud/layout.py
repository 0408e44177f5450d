"""Put the HUD together, and say what the pointer does to it."""

from collections.abc import Mapping

from game.play.actions import Action
from game.play.game import Game
from game.play.hud import cards, debug_overlay, dials
from game.play.hud.marks import HudCanvas, Mark
from game.play.picking import identify


def marks(game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> list[Mark]:
    canvas = HudCanvas(width, height)
    top = canvas.height - debug_overlay.error_strip(canvas, game.errors)
    if Action.HUD in game.shown:
        dials.speed(canvas, game)
        dials.time(canvas, game)
        dials.progress(canvas, game)
    if game.menu:
        cards.levels(canvas, game, game.menu)
    elif Action.HELP in game.shown:
        cards.keys(canvas, game)
    else:
        if Action.HUD in game.shown:
            dials.bend(canvas, game, top)
        if Action.HUD in game.shown or game.notice:
            dials.cue(canvas, game)
        if Action.HUD in game.shown or game.session.is_waiting:
            cards.results(canvas, game)
        if Action.OVERLAY in game.shown:
            debug_overlay.overlay(canvas, game)
        if Action.FRAME_TIMES in game.shown:
            debug_overlay.frame_times(canvas, milliseconds, top)
    return canvas.marks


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
        game.drag(share)
    elif Action.OVERLAY in game.shown:
        game.frame(width, height)
        game.picked = identify(game.session.ride, complex(x - width / 2, y - height / 2))


def drag(game: Game, x: float, width: int, height: int) -> None:
    if game.is_dragging:
        game.drag(_share_of_bar(HudCanvas(width, height), x))

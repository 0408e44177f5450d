"""Put the HUD together, and say what the pointer does to it."""

from collections.abc import Mapping

from game.play.actions import Action
from game.play.game import Game
from game.play.hud import cards, dials, workshop
from game.play.hud.marks import Mark, Sheet
from game.play.picking import identify


def marks(game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> list[Mark]:
    sheet = Sheet(width, height)
    top = sheet.height - workshop.error_strip(sheet, game.errors)
    if Action.HUD in game.shown:
        dials.speed(sheet, game)
        dials.time(sheet, game)
        dials.progress(sheet, game)
    if game.menu:
        cards.levels(sheet, game, game.menu)
    elif Action.HELP in game.shown:
        cards.keys(sheet, game)
    else:
        if Action.HUD in game.shown:
            dials.bend(sheet, game, top)
        if Action.HUD in game.shown or game.notice:
            dials.cue(sheet, game)
        if Action.HUD in game.shown or game.outing.is_waiting:
            cards.results(sheet, game)
        if Action.OVERLAY in game.shown:
            workshop.overlay(sheet, game)
        if Action.FRAME_TIMES in game.shown:
            workshop.frame_times(sheet, milliseconds, top)
    return sheet.marks


def _share_of_bar(sheet: Sheet, x: float) -> float:
    left, right = dials.bar_ends(sheet)
    return (x / sheet.unit - left) / max(right - left, 1)


def click(game: Game, x: float, y: float, width: int, height: int) -> None:
    """At a pixel from the bottom left of a window of that size."""
    sheet = Sheet(width, height)
    share, off_bar = _share_of_bar(sheet, x), abs(y / sheet.unit - dials.BAR_Y)
    if game.menu:
        if (row := cards.menu_row_at(sheet, game.menu, x / sheet.unit, y / sheet.unit)) is not None:
            game.open_level(game.menu.choices[row].path)
    elif Action.HUD in game.shown and -0.03 < share < 1.03 and off_bar < dials.BAR_GRIP:
        game.drag(share)
    elif Action.OVERLAY in game.shown:
        game.frame(width, height)
        game.picked = identify(game.outing.ride, complex(x - width / 2, y - height / 2))


def drag(game: Game, x: float, width: int, height: int) -> None:
    if game.is_dragging:
        game.drag(_share_of_bar(Sheet(width, height), x))

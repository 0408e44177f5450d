"""Put the HUD together."""

from collections.abc import Mapping

from game.play.actions import Action
from game.play.game import Game
from game.play.hud import cards, debug_overlay, dials
from game.play.hud.marks import HudCanvas, Mark


def marks(game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> list[Mark]:
    canvas = HudCanvas(width, height)
    top = canvas.height - debug_overlay.error_strip(canvas, game.hot_reload.errors)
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

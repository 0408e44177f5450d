"""Put the HUD together."""

from collections.abc import Mapping

from game.play.actions import Action
from game.play.game import Game
from game.play.hud import cues, debug_overlay, dials
from game.play.hud.marks import CARD, HudCanvas, Mark
from game.play.safari import viewfinder
from game.play.screens import results


def _ride(canvas: HudCanvas, game: Game, top: float) -> None:
    results.lap_card(canvas, game, dials.time(canvas, game, top))
    dials.speed(canvas, game)
    dials.progress(canvas, game)
    dials.bend(canvas, game, top)
    if game.settings.minimap:
        dials.minimap(canvas, game, top)
    dials.grip(canvas, game, top - dials.MAP_SIZE if game.settings.minimap else top)
    if not game.notice:
        cues.cue(canvas, game, top)


def lay_out(game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> HudCanvas:
    canvas, errors = HudCanvas(width, height), HudCanvas(width, height)
    top = canvas.height - debug_overlay.error_strip(errors, game.hot_reload.errors)
    if game.menu:
        game.menu.draw(canvas)
    else:
        if game.outing:
            viewfinder.draw(canvas, game, game.outing, top)
        elif finish := results.results_menu(game):
            if game.shows_results:
                finish.draw(canvas)
            if Action.HUD in game.shown:
                dials.progress(canvas, game)
        elif Action.HUD in game.shown:
            _ride(canvas, game, top)
        cues.countdown(canvas, game)
        if Action.OVERLAY in game.shown:
            debug_overlay.overlay(canvas, game)
        if Action.FRAME_TIMES in game.shown:
            debug_overlay.frame_times(canvas, milliseconds, top - dials.MAP_SIZE - 3 * dials.EDGE)
    if game.notice:
        at_the_foot = game.menu or results.results_menu(game)
        canvas.pill(game.notice, 18 if at_the_foot else top - cues.DROP - 14, ground=CARD)
    canvas.marks += errors.marks
    return canvas


def marks(game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> list[Mark]:
    return lay_out(game, width, height, milliseconds).marks


class MarksCache:
    """While the ride runs, the HUD is laid out every second step: faster digits cannot be read."""

    def __init__(self) -> None:
        self._marks: list[Mark] = []
        self._made_for: tuple[int, int, int] | None = None
        self._moment = 0.0

    def marks(self, game: Game, width: int, height: int, milliseconds: Mapping[str, float]) -> list[Mark]:
        now = game.session.ride.now
        wanted, moment = (now // 2, width, height), now + game.session.blend
        if wanted != self._made_for or moment <= self._moment or game.outing:
            self._marks = marks(game, width, height, milliseconds)
        self._made_for, self._moment = wanted, moment
        return self._marks

"""The cards that stand in the middle of the window: results, the keys and the menu."""

from components.ride import Lap, Timing
from components.values.numbers import STEPS_PER_SECOND
from game.play.actions import Action
from game.play.game import Game
from game.play.hud.marks import AMBER, CARD, DIM, FAINT, GREEN, RED, WHITE, HudCanvas
from game.play.hud.wording import key_for, key_labels
from game.play.menu import Menu
from game.play.trial import Splits, Verdict
from game.support.units import clock_time, time_gap

LAP_CARD_STEPS = 6 * STEPS_PER_SECOND
MENU_WIDTH, MENU_ROW = 520, 46


def _card(canvas: HudCanvas, width: float, height: float, title: str, footer: str) -> tuple[float, float]:
    """Returns its left edge, and the top of the room under its title."""
    left, bottom = (canvas.width - width) / 2, (canvas.height - height) / 2 + 24
    canvas.panel(left, bottom, width, height, CARD, 16)
    canvas.text(title, left + 26, bottom + height - 40, 22, AMBER, bold=True, room=width - 60)
    canvas.text(footer, canvas.width / 2, bottom + 18, 12, DIM, "center")
    return left, bottom + height - 56


def _gap(canvas: HudCanvas, steps: int, other: int, x: float, y: float, size: float) -> None:
    canvas.text(time_gap(steps - other), x, y, size, GREEN if steps <= other else RED, "right")


def _judgement(lap: Lap, verdict: Verdict | None, par: Splits | None) -> str:
    if verdict is None:
        return "Not a clean run" if lap.manual else "With the autopilot"
    if verdict.is_best:
        return "New best, but it could not be saved" if verdict.fault else "New best!"
    return "Under par" if par and lap.splits[-1] < par[-1] else "A clean run"


def results(canvas: HudCanvas, game: Game) -> None:
    """At the finish. On a circuit the ride goes on, so it keeps out of the way."""
    ride, trial = game.session.ride, game.session.trial
    timing = ride.the(Timing)
    lap, verdict = timing.last_lap, trial.verdict_on(timing)
    if lap is None or not (
        game.session.is_waiting if ride.over else ride.now - timing.lap_start < LAP_CARD_STEPS
    ):
        return
    par, best = trial.par.of_lap(timing.laps - 1), verdict.best_before if verdict else trial.best
    judgement = "Replay" if game.session.replay_end is not None else _judgement(lap, verdict, par)
    if not trial.keeps_records:
        judgement = "A changed game keeps no records"
    if ride.over:
        keys = f"{key_for(game, Action.HANDLEBARS)} rides again · {key_for(game, Action.MENU)} picks a level"
        left, top = _card(canvas, 460, 330, ride.level.name, keys)
        canvas.text(clock_time(lap.splits[-1]), left + 26, top - 34, 40, bold=True)
        canvas.text(judgement, left + 26, top - 58, 14, GREEN if verdict else DIM)
        _splits(canvas, left, top - 92, lap.splits, par, best)
        return
    left, top = 14, canvas.height - 14
    canvas.panel(left, top - 108, 240, 108, CARD)
    canvas.text(f"Lap {timing.laps}  {clock_time(lap.splits[-1])}", left + 14, top - 28, 20, bold=True)
    canvas.text(judgement, left + 14, top - 48, 11, GREEN if verdict else DIM)
    for row, (name, other) in enumerate((("Par", par), ("Best", best))):
        canvas.text(
            f"{name}  {clock_time(other[-1]) if other else '–'}", left + 14, top - 74 - 20 * row, 13, DIM
        )
        if other:
            _gap(canvas, lap.splits[-1], other[-1], left + 226, top - 74 - 20 * row, 13)


def _splits(
    canvas: HudCanvas, left: float, top: float, own: Splits, par: Splits | None, best: Splits | None
) -> None:
    canvas.panel(left + 26, top - 8, 408, 1, FAINT, 0, layer=1)
    canvas.text("You", left + 190, top, 13, DIM, "right")
    for x, name, other in ((left + 312, "Par", par), (left + 434, "Best", best)):
        canvas.text(f"{name} {clock_time(other[-1]) if other else '–'}", x, top, 13, DIM, "right")
    for sector, steps in enumerate(own):
        y = top - 30 - 26 * sector
        canvas.text("Finish" if sector == len(own) - 1 else f"Split {sector + 1}", left + 26, y, 15, DIM)
        canvas.text(clock_time(steps), left + 190, y, 15, WHITE, "right")
        for x, other in ((left + 312, par), (left + 434, best)):
            if other:
                _gap(canvas, steps, other[sector], x, y, 15)


def keys(canvas: HudCanvas, game: Game) -> None:
    footer = f"Drag the progress bar to go anywhere · {key_for(game, Action.HELP)} closes this"
    left, top = _card(canvas, 500, 106 + 21 * len(Action), "Keys", footer)
    for row, action in enumerate(Action):
        y = top - 14 - 21 * row
        canvas.text("  ".join(key_labels(game, action)), left + 26, y, 13, bold=True, room=140)
        canvas.text(action.about, left + 170, y, 13, DIM)


def _menu_height(menu: Menu) -> float:
    return 104 + MENU_ROW * len(menu.choices)


def menu_row_at(canvas: HudCanvas, menu: Menu, x: float, y: float) -> int | None:
    row = int(((canvas.height + _menu_height(menu)) / 2 + 24 - 56 - y) // MENU_ROW)
    return row if 0 <= row < len(menu.choices) and abs(x - canvas.width / 2) < MENU_WIDTH / 2 else None


def levels(canvas: HudCanvas, game: Game, menu: Menu) -> None:
    footer = f"Up and Down choose · Enter rides · {key_for(game, Action.MENU)} goes back"
    left, top = _card(canvas, MENU_WIDTH, _menu_height(menu), "Safari Ride", footer)
    canvas.text("Best time", left + MENU_WIDTH - 26, top + 14, 12, DIM, "right")
    for row, choice in enumerate(menu.choices):
        bottom = top - MENU_ROW * (row + 1)
        if row == menu.chosen:
            canvas.panel(left + 12, bottom, MENU_WIDTH - 24, MENU_ROW, (255, 200, 74, 56), layer=1)
        canvas.text(choice.name, left + 26, bottom + 17, 17, bold=True, room=250)
        canvas.text(choice.about, left + 390, bottom + 17, 12, DIM, "right")
        best = "–" if choice.best is None else clock_time(choice.best)
        canvas.text(best, left + MENU_WIDTH - 26, bottom + 17, 17, AMBER if choice.best else DIM, "right")

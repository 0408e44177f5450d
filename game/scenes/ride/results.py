"""How a lap went. It stands at the left, so that the scene at the finish can be seen."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.ride import Lap, Timing
from components.values.numbers import STEPS_PER_SECOND
from game.medals import Medal
from game.profile.actions import Action
from game.scenes.ride import race_results
from game.scenes.ride.dials import BAR_DROP, BAR_GRIP, EDGE
from game.scenes.ride.ghosts import lap_steps
from game.scenes.ride.playback import Playback
from game.scenes.ride.session import Session
from game.scenes.ride.trial import LapResult, Splits
from game.shell.app import App
from game.shell.wording import key_for
from game.support.units import clock_time, time_gap
from game.ui import icons
from game.ui.buttons import Button
from game.ui.containers import START, Anchor, Column, Row
from game.ui.labels import Label, Rule, Symbol
from game.ui.theme import AMBER, CARD, DIM, GREEN, RED
from game.ui.widget import Widget

LAP_CARD_STEPS = 8 * STEPS_PER_SECOND
RETRY = "Retry"
WIDTH, COLUMN = 272, 60


def shown_lap(session: Session) -> Lap | None:
    """The lap whose result is up: at the finish, or for a while after a circuit's line."""
    if session.is_race:
        return None
    is_up = session.is_waiting if session.ride.over else lap_steps(session.ride) < LAP_CARD_STEPS
    return session.ride.the(Timing).last_lap if is_up and not session.escort else None


def is_at_results(session: Session) -> bool:
    if session.is_race:
        return session.is_over and (session.is_waiting or session.manual)
    return session.ride.over and shown_lap(session) is not None


def _result(session: Session) -> LapResult | None:
    return session.trial.result_on(session.ride.the(Timing))


def _yardsticks(session: Session, lap: Lap) -> dict[str, Splits]:
    """What the lap is set against."""
    result = _result(session)
    best = result.best_before if result else session.trial.best_of(lap.flying)
    return {"Best": best} if best else {}


def _judgement(session: Session, lap: Lap) -> str:
    result = _result(session)
    if not session.trial.keeps_records:
        return "A changed game keeps no records"
    if session.is_replay:
        return "Replay"
    if result is None:
        return "Not a clean run" if lap.manual else "With the autopilot"
    if result.fault:
        return "It could not be saved"
    if result.is_best:
        return "New best!"
    if lap.incidents:
        return "Finished"
    return "A clean run"


def _next_medal(session: Session, lap: Lap) -> tuple[Medal, int] | None:
    """The least of the medals that the lap was too slow for, and by how many steps."""
    times = session.trial.medal_times(lap.flying)
    missed = [(medal, lap.splits[-1] - steps) for medal, steps in times.items() if lap.splits[-1] > steps]
    return missed[-1] if missed else None


def _medal_line(session: Session, lap: Lap) -> str:
    if not (session.trial.has_medals and _result(session)):
        return ""
    if lap.incidents:
        return "No medal after a crash or put-back"
    if missed := _next_medal(session, lap):
        medal, steps = missed
        return f"{math.ceil(steps * 10 / STEPS_PER_SECOND) / 10:.1f} s to {medal}"
    return "Top of the podium"


def _heading(session: Session, lap: Lap, title: str) -> Iterator[Widget]:
    """The time, and what it won."""
    result = _result(session)
    lines = [
        Label(title, 14, DIM, "bold"),
        Label(clock_time(lap.splits[-1]), 40, weight="heavy", height=44),
        Label(_judgement(session, lap), 14, GREEN if result else DIM, "bold"),
    ]
    won = []
    if result and result.medal:
        name = Label(result.medal.title(), 12, weight="bold", align="center")
        won.append(Column([Symbol(icons.medal(result.medal), 68, height=64), name], width=60))
    yield Row([Column(lines, grow=1), *won])
    yield from race_results.against_friend(session, lap.splits[-1], lap.flying)
    if line := _medal_line(session, lap):
        yield Label(line, 13 if lap.incidents else 25, AMBER, "heavy", height=36)


def _gap(steps: int) -> Widget:
    return Label(time_gap(steps), 13, GREEN if steps <= 0 else RED, align="right", width=COLUMN)


def _card(parts: Sequence[Widget], drop: float, width: float = WIDTH) -> Widget:
    card = Column(parts, width=width, padding=(16, 10), ground=CARD, radius=14)
    return Column([Widget(height=drop), Anchor([card], x=START, y=START, padding=(EDGE, 0), grow=1)])


def lap_card(app: App, session: Session, drop: float) -> Widget | None:
    """On a circuit the ride goes on, so this has no buttons."""
    if session.ride.over or not (lap := shown_lap(session)):
        return None
    yardsticks = [
        Row([Label(f"{name} {clock_time(other[-1])}", 13, DIM, grow=1), _gap(lap.splits[-1] - other[-1])])
        for name, other in _yardsticks(session, lap).items()
    ]
    ways = {"Retry": Action.RESTART, "Next": Action.NEXT_LEVEL, "Share": Action.QUIT}
    keys = " · ".join(f"{key_for(app, action)} {way}" for way, action in ways.items())
    title = f"Lap {session.ride.the(Timing).laps}"
    return _card([*_heading(session, lap, title), *yardsticks, Label(keys, 13, DIM, height=24)], drop + 6)


def _medal_times(session: Session, lap: Lap) -> Iterator[Widget]:
    if times := session.trial.medal_times(lap.flying).items():
        each = [
            Row([Symbol(icons.medal(medal), 20), Label(clock_time(steps), 13)], gap=4, width=WIDTH / 2 - 16)
            for medal, steps in times
        ]
        yield from (Row(each[first : first + 2], height=24) for first in range(0, len(each), 2))


def _splits(session: Session, lap: Lap) -> Iterator[Widget]:
    yardsticks = _yardsticks(session, lap)
    yield Rule(height=8)
    if yardsticks:
        yield Row(
            [
                Widget(grow=1),
                *(Label(name, 12, DIM, "bold", align="right", width=COLUMN) for name in yardsticks),
            ]
        )
    for sector, steps in enumerate(lap.splits):
        name = "Finish" if sector == len(lap.splits) - 1 else f"Split {sector + 1}"
        gaps = [_gap(steps - other[sector]) for other in yardsticks.values()]
        yield Row([Label(name, 13, DIM, grow=1), Label(clock_time(steps), 13), *gaps], height=19)
    if yardsticks:
        yield Label(
            " · ".join(f"{name} {clock_time(other[-1])}" for name, other in yardsticks.items()),
            12,
            DIM,
            height=19,
        )


def retry_buttons(playback: Playback) -> list[Button]:
    """Retry and, if a medal was missed, a race against its ghost."""
    session = playback.session
    lap, buttons = shown_lap(session), [Button(RETRY, playback.change_rider)]
    if lap and (missed := _next_medal(session, lap)):

        def race() -> None:
            session.race(missed[0])
            playback.change_rider()

        buttons.append(Button(f"Race {missed[0]}", race))
    return buttons


def _lap_result(session: Session) -> Iterator[Widget]:
    if lap := shown_lap(session):
        yield from _heading(session, lap, f"{session.ride.level.name} · {session.ride.handling}")
        yield from _medal_times(session, lap)
        yield from _splits(session, lap)


def _in_rows(buttons: Sequence[Button]) -> Iterator[Sequence[Button]]:
    """Threes, counted from the end, but for four, which go in twos."""
    if buttons:
        last = 2 if len(buttons) == 4 else 3
        yield from _in_rows(buttons[:-last])
        yield buttons[-last:]


def finish_card(app: App, playback: Playback, buttons: Sequence[Button], menu_name: str) -> Widget:
    if not is_at_results(session := playback.session):
        return Widget()
    sized = [replace(each, text_size=14, height=34, grow=len(each.label) + 3) for each in buttons]
    rows = [Row(list(row), gap=6) for row in _in_rows(sized)]
    keys = (
        f"{key_for(app, Action.HANDLEBARS)} chooses · {key_for(app, Action.MENU)} {menu_name}"
        f" · {key_for(app, Action.HUD)} hides this"
    )
    parts = [
        *(race_results.race_result(session, playback.watch) if session.is_race else _lap_result(session)),
        Column(rows, gap=6, padding=(0, 6)),
        Label(keys, 11, DIM, align="center"),
    ]
    return _card(parts, BAR_DROP + BAR_GRIP, race_results.WIDTH if session.is_race else WIDTH)

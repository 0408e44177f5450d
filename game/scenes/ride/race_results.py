"""How a race went: everyone's time and gap. Choosing a rider shows the race from their bike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.scenes.ride.badges import badge
from game.scenes.ride.running_order import ordinal
from game.scenes.ride.session import Session
from game.standings import Standing, position_of
from game.support.units import clock_time, time_gap
from game.ui.canvas import Canvas
from game.ui.containers import Column, Row
from game.ui.geometry import Box
from game.ui.labels import Label, Rule
from game.ui.theme import AMBER, DIM, GREEN, HOVER, NIGHT, RED, SLATE, WHITE
from game.ui.widget import Control, State, Widget

WIDTH = 330


@dataclass(kw_only=True, eq=False)
class RiderRow(Control):
    rider: Standing
    position: int
    time: str

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        rider, has_focus, is_hot = self.rider, state.focus == self.key, state.hovered == self.key
        if has_focus or is_hot or not rider.rival:
            canvas.panel(*box, AMBER if has_focus else HOVER if is_hot else SLATE, 6)
        ink, dim = (NIGHT, NIGHT) if has_focus else (WHITE if rider.rival else AMBER, DIM)
        y = box.middle_y - 5
        canvas.text(str(self.position), box.x + 12, y, 13, dim, "center", "bold")
        badge(canvas, rider, box.x + 33, box.middle_y, 17)
        canvas.text(rider.name, box.x + 48, y, 14, ink, weight="bold")
        canvas.text(self.time, box.right - 68, y, 13, ink if rider.steps else dim, "right")
        if rider.steps and self.position > 1:
            canvas.text(time_gap(rider.gap), box.right - 6, y, 13, dim, "right")


def _judgement(session: Session, position: int) -> str:
    if session.is_replay:
        return "Replay"
    if not session.is_clean_race:
        return "With a rewind, a jump or the autopilot"
    return "You win!" if position == 1 else "On the podium" if position <= 3 < len(session.standings) else ""


def _about(session: Session) -> str:
    level, race = session.ride.level, session.ride.conditions.race
    laps = f"{race.laps} laps" if level.road.route.loop and race.laps > 1 else None
    return " · ".join(filter(None, (level.name, race.strength, laps, level.weather)))


def against_friend(session: Session, steps: int, flying: bool = False) -> Iterator[Widget]:
    if friend := session.trial.friend(flying):
        gap = steps - friend.splits[-1]
        words = "You beat {}" if gap < 0 else "Lost to {}" if gap else "Level with {}"
        ink = GREEN if gap < 0 else RED if gap else WHITE
        times = Label(f"{clock_time(friend.splits[-1])}  {time_gap(gap)}", 13, ink, align="right", width=108)
        yield Row([Label(words.format(friend.name), 14, ink, "bold", grow=1), times], height=22)


def race_result(session: Session, watch: Callable[[int], object]) -> Iterator[Widget]:
    standings = session.standings
    position = position_of(session.ride.player, standings)
    is_clean = session.is_clean_race and not session.is_replay
    yield Label(_about(session), 14, DIM, "bold")
    yield Row(
        [
            Label(ordinal(position), 40, AMBER if position == 1 else WHITE, "heavy"),
            Label(f"of {len(standings)}", 18, DIM, "bold", grow=1),
            Label(clock_time(standings[position - 1].steps or 0), 26, weight="heavy", align="right"),
        ],
        gap=10,
        height=46,
    )
    if judgement := _judgement(session, position):
        yield Label(judgement, 14, GREEN if is_clean else DIM, "bold")
    yield from against_friend(session, standings[position - 1].steps or 0)
    yield Rule(height=10)
    no_time = "No time" if session.order.is_final else "Riding…"
    rows = [
        RiderRow(
            rider.name,
            partial(watch, rider.entity),
            rider=rider,
            position=number,
            time=clock_time(rider.steps) if rider.steps else no_time,
            height=25,
        )
        for number, rider in enumerate(standings, 1)
    ]
    yield Column(rows, gap=1)
    yield Label("Choose a rider to watch their race", 11, DIM, align="center", height=22)

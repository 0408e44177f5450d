"""What a racer reads on the move: the clock, the position, the gaps and the slipstream."""

import math

from components.race import Racer
from components.ride import Timing
from components.values.numbers import STEPS_PER_SECOND, clamp
from game.ride import Ride
from game.scenes.ride.badges import badge, first_name
from game.scenes.ride.dials import DIAL_WIDTH, EDGE
from game.scenes.ride.race_clock import ghost_gap
from game.scenes.ride.running_order import ordinal
from game.scenes.ride.session import Session
from game.standings import Standing, position_of
from game.support.units import clock_time
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, DIM, FAINT, GLASS, WHITE, Ink

ROW, HEAD = 21, 68
GAPS_FROM = 3 * STEPS_PER_SECOND  # any sooner, and they only measure the grid
SHELTERED, AIR = 0.1, (150, 224, 255, 255)


def _about(ride: Ride, who: str, manual: bool) -> str:
    laps = ride.conditions.race.laps
    if not ride.level.road.route.loop or laps == 1:
        return who
    lap = min(ride.of_followed(Timing).laps + 1, laps)
    return "Last lap" if lap == laps and manual else f"Lap {lap}/{laps}"


def _head(canvas: Canvas, ride: Ride, position: int, riders: int, about: str, top: float) -> None:
    left, place = EDGE + 12, ordinal(position)
    canvas.text(place, left, top - 38, 36, AMBER if position == 1 else WHITE, weight="heavy")
    canvas.text(f"of {riders}", EDGE + DIAL_WIDTH - 12, top - 38, 15, DIM, "right", "bold")
    steps = math.ceil(ride.of_followed(Racer).finished_at or ride.now)
    canvas.text(clock_time(steps)[:-1], left, top - 59, 15, weight="bold")
    canvas.text(about, EDGE + DIAL_WIDTH - 12, top - 59, 12, DIM, "right")


def _row(canvas: Canvas, rider: Standing, name: str, position: int, gap: str, ink: Ink, y: float) -> None:
    canvas.text(str(position), EDGE + 14, y + 6, 12, DIM, "center")
    badge(canvas, rider, EDGE + 31, y + ROW / 2, 15)
    room = DIAL_WIDTH - 54 - canvas.measure(gap, 13)
    canvas.text(name, EDGE + 43, y + 6, 13, ink, weight="bold", room=room)
    canvas.text(gap, EDGE + DIAL_WIDTH - 9, y + 6, 13, ink, "right")


def _gap(standings: list[Standing], own: int, other: int) -> str:
    """Seconds by which the other is ahead (-) or behind (+). Both are places in the list."""
    first, last = sorted((own, other))
    seconds = sum(each.interval for each in standings[first + 1 : last + 1]) / STEPS_PER_SECOND
    if seconds < 0.05:
        return "0.0"
    return f"{'-' if other < own else '+'}{min(seconds, 999):.{int(seconds < 100)}f}"


def _slipstream(canvas: Canvas, shelter: float, top: float) -> None:
    if shelter >= SHELTERED:
        canvas.panel(EDGE, top - 26, DIAL_WIDTH, 22, GLASS)
        canvas.text("Slipstream", EDGE + 10, top - 19, 12, AIR, weight="bold")
        canvas.panel(EDGE + 80, top - 18, 46, 6, FAINT, 0)
        canvas.panel(EDGE + 80, top - 18, 46 * clamp(shelter / Racer.FULL_SHELTER), 6, AIR, 0)


def order_board(
    canvas: Canvas,
    ride: Ride,
    standings: list[Standing],
    who: str,
    top: float,
    manual: bool = False,
    own_name: str = "",
) -> float:
    """A rider has time only for who is next ahead and behind. On the grid or in a replay, all are listed.

    `who` is a word for who is riding. Returns where it ends.
    """
    own, top = position_of(ride.followed, standings) - 1, top - EDGE
    is_busy = manual and ride.now > 0
    listed = [each for each in range(len(standings)) if not is_busy or abs(each - own) <= 1]
    bottom = top - HEAD - ROW * len(listed) - 6
    canvas.panel(EDGE, bottom, DIAL_WIDTH, top - bottom, GLASS)
    _head(canvas, ride, own + 1, len(standings), _about(ride, who, manual), top)
    for row, each in enumerate(listed, 1):
        rider, y = standings[each], top - HEAD - ROW * row
        name = own_name if own_name and not rider.rival else first_name(rider)
        gap = _gap(standings, own, each) if each != own and ride.now >= GAPS_FROM else ""
        _row(canvas, rider, name, each + 1, gap, AMBER if each == own else WHITE, y)
    return bottom


def race_board(canvas: Canvas, session: Session, top: float) -> None:
    who = "Replay" if session.is_replay else "Race" if session.manual else "Autopilot"
    bottom = order_board(canvas, session.ride, session.standings, who, top, session.manual)
    _slipstream(canvas, session.ride.of_followed(Racer).shelter, ghost_gap(canvas, session, bottom))

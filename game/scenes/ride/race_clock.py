"""The clock, and under it the medal in reach and the gap to the ghost."""

from components.ride import Incidents, Timing
from components.values.numbers import STEPS_PER_SECOND
from game.scenes.ride.dials import DIAL_WIDTH, EDGE, clock
from game.scenes.ride.ghosts import lap_steps
from game.scenes.ride.session import Session
from game.support.units import clock_time
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import AMBER, GLASS, GREEN, NIGHT, RED

GAP_FROM = STEPS_PER_SECOND  # any sooner, and it is only noise


def race_clock(canvas: Canvas, session: Session, top: float) -> float:
    """Returns where it ends."""
    ride = session.ride
    if not session.manual:
        return clock(canvas, ride, "Replay" if session.is_replay else "Autopilot", top)
    if not session.is_at_stake:
        return ghost_gap(canvas, session, clock(canvas, ride, "Free ride", top))
    bottom = clock(canvas, ride, "Time trial", top, AMBER)
    return ghost_gap(
        canvas, session, _medal_in_reach(canvas, session, bottom) if session.trial.has_medals else bottom
    )


def _medal_in_reach(canvas: Canvas, session: Session, top: float) -> float:
    bottom = top - 30
    is_forfeit = session.ride.the(Incidents).count > session.ride.the(Timing).incidents_before
    times = {} if is_forfeit else session.trial.medal_times(session.trial.flying)
    medal = next((each for each, steps in times.items() if steps >= lap_steps(session.ride)), None)
    canvas.panel(EDGE, bottom, DIAL_WIDTH, 26, GLASS)
    canvas.icon(icons.medal(medal), EDGE + 21, bottom + 13, 20)
    canvas.text(clock_time(times[medal]) if medal else "No medal", EDGE + 38, bottom + 8, 15, weight="bold")
    return bottom


def ghost_gap(canvas: Canvas, session: Session, top: float) -> float:
    gap, ghost, bottom = session.gap, session.trial.ghost, top - 54
    if not ghost or gap is None or lap_steps(session.ride) < GAP_FROM:
        return top
    seconds = round(gap / STEPS_PER_SECOND, 1)
    ground, words = (RED, "behind") if seconds > 0 else (GREEN, "ahead of" if seconds else "level with")
    canvas.panel(EDGE, bottom, DIAL_WIDTH, 50, ground)
    canvas.text(f"{seconds:+z.1f} s", EDGE + 12, bottom + 23, 26, NIGHT, weight="heavy")
    line = Box(EDGE + 12, bottom + 3, DIAL_WIDTH - 16, 16)
    canvas.text_in(line, f"{words} {ghost.name_in_a_sentence}", 12, NIGHT, weight="bold")
    return bottom

"""What a rider reads on the move: speed, time, progress and the next bend."""

import math

import esper

from components.movers import GhostRider, Truck
from components.ride import Bike, Clock, Footing, Hazard, Incident, Penalty, Timing
from components.values.numbers import STEPS_PER_SECOND, clamp
from game.play.actions import Action
from game.play.bend_warning import next_bend
from game.play.game import Game
from game.play.hud import icons
from game.play.hud.marks import ALARM, AMBER, DIM, FAINT, GLASS, GREEN, RED, WHITE, HudCanvas
from game.play.hud.wording import key_for
from game.support.units import clock_time, km_per_hour, time_gap

EDGE, DIAL_WIDTH, DIAL_HEIGHT = 14, 132, 52
BAR_Y, BAR_GRIP = 30, 18
SPLIT_STEPS, INCIDENT_STEPS = 4 * STEPS_PER_SECOND, 2 * STEPS_PER_SECOND
HINT_SECONDS = 7
HAZARDS = {Hazard.WATER: "Too deep", Hazard.EDGE: "Too steep"}


def bar_ends(canvas: HudCanvas) -> tuple[float, float]:
    half = min(canvas.width / 2 - EDGE - DIAL_WIDTH - 30, 330)
    return canvas.width / 2 - half, canvas.width / 2 + half


def speed(canvas: HudCanvas, game: Game) -> None:
    left = canvas.width - EDGE - DIAL_WIDTH
    canvas.panel(left, EDGE, DIAL_WIDTH, DIAL_HEIGHT, GLASS)
    reading = str(km_per_hour(game.session.ride.the(Bike).speed))
    canvas.text(reading, left + 80, EDGE + 14, 32, WHITE, "right", bold=True)
    canvas.text("km/h", left + 86, EDGE + 14, 13, DIM)


def time(canvas: HudCanvas, game: Game) -> None:
    session = game.session
    ride, timing = session.ride, session.ride.the(Timing)
    steps = ride.now if ride.over else ride.now - timing.lap_start
    canvas.panel(EDGE, EDGE, DIAL_WIDTH, DIAL_HEIGHT, GLASS)
    canvas.text(clock_time(steps)[:-1], EDGE + 12, EDGE + 24, 22, bold=True)
    if session.replay_end is not None:
        rider = "Replay"
    elif not session.manual:
        rider = "Autopilot"
    else:
        counts = session.trial.verdict_on(timing) if ride.over else session.trial.is_clean or not ride.now
        counts = counts and session.trial.keeps_records
        rider = "Time trial" if counts else "Free ride"
    lap = f"Lap {timing.laps + 1} · " if ride.level.road.route.loop else ""
    canvas.text(lap + rider, EDGE + 12, EDGE + 9, 11, AMBER if rider == "Time trial" else DIM)

    best = session.trial.best
    against, sector = best or session.trial.par.of_lap(timing.laps), len(timing.splits) - 1
    if session.manual and against and timing.splits and steps - timing.splits[-1] < SPLIT_STEPS:
        gap, y = timing.splits[-1] - against[sector], EDGE + DIAL_HEIGHT + 6
        canvas.panel(EDGE, y, DIAL_WIDTH, 28, GLASS)
        canvas.text(time_gap(gap), EDGE + 12, y + 8, 16, GREEN if gap <= 0 else RED, bold=True)
        canvas.text("best" if best else "par", EDGE + DIAL_WIDTH - 12, y + 8, 11, DIM, "right")


def progress(canvas: HudCanvas, game: Game) -> None:
    ride = game.session.ride
    route, (left, right) = ride.level.road.route, bar_ends(canvas)

    def x_at(distance: float) -> float:
        share = distance / route.length
        return left + (right - left) * (share % 1 if route.loop else clamp(share))

    here = x_at(max(ride.the(Bike).distance, 0))
    canvas.panel(left - 14, BAR_Y - 13, right - left + 28, 26, GLASS, 13)
    canvas.panel(left, BAR_Y - 2, right - left, 4, FAINT, 0, layer=1)
    canvas.panel(left, BAR_Y - 2, here - left, 4, AMBER, 0, layer=2)
    for sector in range(1, Timing.SECTORS):
        canvas.panel(left + (right - left) * sector / Timing.SECTORS - 1, BAR_Y - 5, 2, 10, DIM, 0, layer=1)
    with ride.world():
        for _, truck in esper.get_component(Truck):
            canvas.icon(icons.TRUCK, x_at(truck.distance), BAR_Y + 1, 22)
    if (ghost := ride.the(GhostRider).distance) is not None:
        canvas.icon(icons.GHOST, x_at(ghost), BAR_Y, 14)
    canvas.icon(icons.RIDER, here, BAR_Y, 16)


def bend(canvas: HudCanvas, game: Game, top: float) -> None:
    ride = game.session.ride
    if ride.over or not (ahead := next_bend(ride.level.road, ride.the(Bike))):
        return
    left, bottom = canvas.width / 2 - 88, top - EDGE - 56
    alarm = ahead.brake_now and game.session.manual
    canvas.panel(left, bottom, 176, 56, ALARM if alarm else GLASS)
    arrow = icons.bend_arrow(round(math.degrees(ahead.turn)), ahead.is_curve)
    canvas.icon(arrow, left + 28, bottom + 28, 44)
    canvas.text(f"{km_per_hour(ahead.safe_speed)} km/h", left + 60, bottom + 28, 20, bold=True)
    gap = f"in {math.ceil(ahead.gap / 10) * 10} m" if ahead.gap else "now"
    canvas.text(f"BRAKE · {gap}" if alarm else gap, left + 60, bottom + 11, 12, WHITE if alarm else DIM)


def cue(canvas: HudCanvas, game: Game) -> None:
    """Show the most urgent hint or warning."""
    session, y = game.session, EDGE + DIAL_HEIGHT + 26
    bike, penalty = session.ride.the(Bike), session.ride.the(Penalty)
    footing = session.ride.the(Footing)
    put_back, handlebars = key_for(game, Action.PUT_BACK), key_for(game, Action.HANDLEBARS)
    recent = (
        penalty.incident
        if 0 <= session.ride.the(Clock).step - penalty.incident_step < INCIDENT_STEPS
        else None
    )
    if game.notice:
        canvas.pill(game.notice, y, 13)
    elif game.playback.paused:
        canvas.pill(f"Paused · {key_for(game, Action.PAUSE)} rides on", y)
    elif recent is Incident.CRASH:
        canvas.pill(f"Bump! No harm done. Steer away, or press {put_back}", y, 18, ground=ALARM)
    elif recent is Incident.SHORTCUT:
        canvas.pill("No short cuts: back to where you left the road", y, 18, ground=ALARM)
    elif footing.hazard and 0 <= session.ride.now - footing.hazard_step < INCIDENT_STEPS:
        canvas.pill(f"{HAZARDS[footing.hazard]}: back to the road", y, 18, ground=ALARM)
    elif session.is_waiting:
        if not session.ride.over:
            canvas.pill(f"The replay ends here · {handlebars} takes over", y)
    elif session.manual and not bike.on_road:
        canvas.pill(f"{put_back} puts you back on the road", y)
    elif game.playback.mode_seconds < HINT_SECONDS and session.manual:
        could_count = session.trial.keeps_records and not session.trial.is_clean
        timed = f" · {key_for(game, Action.RESTART)} starts a time trial" if could_count else ""
        canvas.pill(
            f"{key_for(game, Action.THROTTLE)} to go · {key_for(game, Action.BRAKE)} to brake{timed}", y
        )
    elif game.playback.mode_seconds < HINT_SECONDS:
        canvas.pill(f"{handlebars} takes the handlebars · {key_for(game, Action.HELP)} lists the keys", y)

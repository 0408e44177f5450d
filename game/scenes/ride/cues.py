"""The countdown, and the one hint or warning that matters most just now."""

import math
from collections.abc import Callable
from functools import partial

from components.ride import Bike, Footing, Handling, Hazard, Incident, Penalty, Tyres
from components.values.numbers import STEPS_PER_SECOND
from game.profile.actions import Action
from game.ride import Ride
from game.scenes.ride.bend_warning import faces_wrong_way
from game.scenes.ride.playback import Playback
from game.scenes.ride.session import Session
from game.shell.app import App
from game.shell.wording import key_for
from game.ui.canvas import Canvas
from game.ui.theme import ALARM, AMBER, CARD, GREEN, NIGHT, RED, SLATE, WHITE

INCIDENT_STEPS, GO_STEPS = 2 * STEPS_PER_SECOND, 20
HINT_SECONDS = 7
BEATS = 3
DROP = 128  # below the top of the window, and so under the bend's sign
HAZARDS = {Hazard.WATER: "Too deep", Hazard.EDGE: "Too steep", Hazard.THICKET: "No way through"}
KeyNames = Callable[[Action], str]


def countdown_beat(session: Session) -> int:
    return math.ceil(BEATS * session.hold / session.hold_length)


def countdown(canvas: Canvas, playback: Playback) -> None:
    session, x, y = playback.session, canvas.width / 2, canvas.height / 2 + 40
    if playback.paused or not session.manual:
        return
    if session.is_counting_down:
        beat = countdown_beat(session)
        lamps, word = [RED if lamp <= BEATS - beat else SLATE for lamp in range(BEATS)], str(beat)
    elif session.hold:
        canvas.text("Get ready", x, y + 20, 44, WHITE, "center", "heavy", shadow=3)
        canvas.panel(x - 100, y, 200 * session.hold / session.hold_length, 6, AMBER, 3)
        return
    elif session.ride.handling is Handling.SPORT and session.ride.now < GO_STEPS and not session.escort:
        lamps, word = [GREEN] * BEATS, "GO!"
    else:
        return
    canvas.panel(x - 80, y + 42, 160, 56, CARD, 28)
    for number, ink in enumerate(lamps):
        canvas.panel(x - 70 + 50 * number, y + 50, 40, 40, ink, 20)
    if session.is_race:  # the grid is behind where the word would be
        return
    canvas.text(word, x, y - 36, 88, WHITE, "center", "heavy", shadow=4)


def _alarm(ride: Ride, manual: bool, key: KeyNames) -> str:
    penalty, footing = ride.the(Penalty), ride.the(Footing)
    retry = f" · {key(Action.RESTART)} retries" if ride.handling is Handling.SPORT and manual else ""
    retry = "" if ride.conditions.race.rivals else retry  # it has no medal to lose
    recent = penalty.incident if 0 <= ride.now - penalty.incident_step < INCIDENT_STEPS else None
    if recent is Incident.CRASH:
        word = "Bump!" if penalty.landing is None else "Crash!"
        return f"{word} No medal this lap{retry}" if retry else f"{word} No harm done"
    if recent is Incident.SHORTCUT:
        return "No short cuts: back to where you left the road"
    if footing.hazard and 0 <= ride.now - footing.hazard_step < INCIDENT_STEPS:
        return f"{HAZARDS[footing.hazard]}: back to the road{retry}"
    if manual and faces_wrong_way(ride.level.road, ride.the(Bike)):
        return f"Wrong way · {key(Action.PUT_BACK)} turns you round"
    return ""


def _hint(app: App, playback: Playback, menus: str) -> str:
    session, key = playback.session, partial(key_for, app)
    if session.is_waiting:
        return "" if session.ride.over else f"The replay ends here · {key(Action.HANDLEBARS)} takes over"
    if session.manual and not session.ride.the(Bike).on_road:
        return f"{key(Action.PUT_BACK)} puts you back on the road"
    if playback.mode_seconds >= HINT_SECONDS:
        return ""
    if playback.is_looking_back:
        menus = f"{key(Action.QUIT)} skips to the end"
    if session.is_replay and session.is_race:
        riders = f"{key(Action.THROTTLE)} and {key(Action.BRAKE)} change the rider"
        leave = menus if playback.is_looking_back else f"{key(Action.HANDLEBARS)} takes over"
        return f"{riders} · {key(Action.CAMERA)} the camera · {leave}"
    if session.is_replay:
        return f"{key(Action.HANDLEBARS)} takes over · {key(Action.CAMERA)} changes the camera · {menus}"
    if not session.manual:
        return f"{key(Action.THROTTLE)} or {key(Action.HANDLEBARS)} takes the handlebars · {menus}"
    if session.trial.keeps_records and not session.is_at_stake:
        menus = f"{key(Action.RESTART)} starts a time trial · {key(Action.MENU)} for levels"
    if app.inputs.uses_pad:
        return f"Triggers to go and brake · Stick to steer · {menus}"
    steering = f"{key(Action.LEFT)} and {key(Action.RIGHT)} to steer"
    return f"{key(Action.THROTTLE)} to go · {key(Action.BRAKE)} to brake · {steering} · {menus}"


def _grip_warning(canvas: Canvas, ride: Ride, y: float) -> bool:
    load = ride.the(Tyres).load if ride.handling is Handling.SPORT else 0.0
    if load < Tyres.WARNING or not ride.the(Bike).on_road:
        return False
    ground, ink, words = (ALARM, WHITE, "SLIDING") if load > 1 else (AMBER, NIGHT, "GRIP LIMIT")
    canvas.panel(canvas.width / 2 - 88, y - 8, 176, 32, ground)
    canvas.text(words, canvas.width / 2, y + 1, 20, ink, "center", "heavy")
    return True


def warning(canvas: Canvas, ride: Ride, manual: bool, key: KeyNames, y: float) -> bool:
    """Returns whether there is one."""
    if ride.over or ride.followed != ride.player:
        return False
    if alarm := _alarm(ride, manual, key):
        canvas.pill(alarm, y - 4, 18, ground=ALARM)
    return bool(alarm) or (manual and _grip_warning(canvas, ride, y))


def cue(canvas: Canvas, app: App, playback: Playback, top: float, menus: str) -> None:
    """`menus` ends the first hint, with the keys that lead elsewhere."""
    session, key, y = playback.session, partial(key_for, app), top - DROP
    if playback.paused:
        canvas.pill(f"Paused · {key(Action.PAUSE)} rides on · {key(Action.MENU)} for levels and settings", y)
    elif not warning(canvas, session.ride, session.manual, key, y) and (hint := _hint(app, playback, menus)):
        canvas.pill(hint, y - 14)

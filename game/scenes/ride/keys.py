"""What keys do in any ride. Each function returns whether the action was one of its own."""

from collections.abc import Sequence
from typing import TypeVar

from components.camera_mode import CameraMode
from game.profile.actions import Action
from game.profile.settings import CAMERAS
from game.scenes.help.scene import HelpScene
from game.scenes.ride.playback import Playback
from game.scenes.ride.results import is_at_results
from game.scenes.ride.session import Session
from game.scenes.ride.trial import ghost_name
from game.shell.app import BRIEF, App
from game.shell.wording import key_for

T = TypeVar("T")


def _after(present: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(present) + 1) % len(choices) if present in choices else 0]


def _follow_next(app: App, session: Session, way: int) -> None:
    """Down the order, or up it."""
    rider = _after(session.ride.followed, [each.entity for each in session.standings[::way]])
    session.follow(rider)
    name = next(each.name for each in session.standings if each.entity == rider)
    app.notice.tell("Your own bike" if rider == session.ride.player else name, BRIEF)


def press_time_key(app: App, playback: Playback, action: Action) -> bool:
    session, ride, tell = playback.session, playback.session.ride, app.notice.tell
    was_clean = session.is_at_stake and ride.now and not session.is_over
    match action:
        case Action.PAUSE:
            playback.toggle_pause()
        case Action.HANDLEBARS if not session.is_counting_down:  # a second press on the level's card
            playback.change_rider()
        case Action.THROTTLE | Action.BRAKE if session.is_race and session.is_replay:
            _follow_next(app, session, -1 if action is Action.THROTTLE else 1)
        case Action.THROTTLE if not (session.manual or session.is_waiting or session.is_replay):
            playback.change_rider()
        case Action.LEFT | Action.RIGHT if not playback.is_steering:
            if session.is_at_stake:
                tell(f"Paused in a clean run · {key_for(app, Action.PAUSE)} rides on")
            else:
                playback.nudge(1 if action is Action.RIGHT else -1)
        case Action.REWIND:
            if session.is_at_stake and ride.now:
                ridden = "race" if session.is_race else "lap"
                tell(f"Hold {key_for(app, Action.REWIND)} to rewind · a rewound {ridden} does not count")
            playback.start_rewinding()
        case Action.RESTART:
            playback.restart()
            app.notice.clear()
        case Action.NEXT_SEGMENT:
            session.jump_to_next_segment()
            session.go_on()
        case _:
            return False
    if was_clean and action in (Action.HANDLEBARS, Action.NEXT_SEGMENT):
        tell(f"That ends your clean run · {key_for(app, Action.RESTART)} starts again")
    return True


def press_view_key(app: App, session: Session, action: Action) -> bool:
    toggles, trial, tell = app.toggles, session.trial, app.notice.tell
    match action:
        case Action.CAMERA:
            cameras = (*CAMERAS, CameraMode.TRACKSIDE) if session.is_replay else CAMERAS
            toggles.view = _after(toggles.view, cameras)
            tell(f"{toggles.view.title()} view", BRIEF)
        case Action.BRAKING_LINE:
            toggles.braking_line = not toggles.braking_line
            tell(f"Braking line {'on' if toggles.braking_line else 'off'}", BRIEF)
        case Action.GHOST if session.is_race:
            tell("A race has no ghost", BRIEF)
        case Action.GHOST:
            session.race(_after(trial.choice, trial.choices))
            tell(f"Ghost: {trial.ghost.name if trial.ghost else ghost_name(trial.choice)}", BRIEF)
        case Action.HUD:
            toggles.hud = toggles.results = not (toggles.results if is_at_results(session) else toggles.hud)
        case Action.OVERLAY:
            toggles.overlay = not toggles.overlay
        case Action.FRAME_TIMES:
            toggles.frame_times = not toggles.frame_times
        case Action.HELP:
            app.scenes.push(HelpScene(app))
        case _:
            return False
    return True

"""What can be done with a finished ride: watch it, film it, or challenge a friend to beat it."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.race import Racer
from components.ride import Timing
from components.values.quality import Quality
from game.challenges.file import tidy_name, write_challenge
from game.level.parse.contents import parse_level
from game.profile.folders import packs_folder, screenshots_folder
from game.scenes.play.clip_orders import ClipJob, ClipOrder
from game.scenes.play.names import NameScene
from game.scenes.ride.captions import Captions
from game.scenes.ride.playback import Playback
from game.scenes.ride.session import Session
from game.shell.app import App
from game.shell.question import Answers, QuestionScene, folder_answer
from game.shell.waiting import WaitingScene
from game.support.errors import UserError, plain
from game.support.files import free_names, make_folder
from game.support.job import Job
from game.support.text import slug
from game.timeline.replay import replay_of
from game.ui.buttons import Button

CLIP_SIZES = {Quality.LOW: (960, 540), Quality.HIGH: (1280, 720)}


class SavingScene(WaitingScene):
    heading = "Saving"

    def __init__(self, app: App, subject: str, job: Job[Path], then: Callable[[Path], object]) -> None:
        super().__init__(app, subject, job)
        self._then = then

    @property
    def has_something_to_lose(self) -> bool:
        return True

    def finish(self) -> None:
        self.app.scenes.pop()
        try:
            saved = self.job.result()
        except UserError as error:
            self.app.report(f"Not saved: {str(error).splitlines()[0]}")
        else:
            self.app.report(f"Saved {saved}")
            self._then(saved)


def finished_steps(session: Session) -> range | None:
    """From the first step to the last of the race, or of the lap that ended last."""
    ride = session.ride
    if session.is_race:
        end = ride.the(Racer).finished_at
        return None if end is None else range(math.ceil(end) + 1)
    lap, end = ride.the(Timing).last_lap, ride.the(Timing).lap_start
    return range(end - lap.splits[-1], end + 1) if lap else None


def _new_file(folder: Path, suffix: str, *words: str) -> Path:
    make_folder(folder)
    return next(free_names(folder, "-".join(filter(None, map(slug, words))), suffix))


def _say_where(app: App, heading: str, text: str, file: Path, more: Answers) -> None:
    answers = {**folder_answer(app, file), **more, "Done": lambda: None}
    app.scenes.push(scene := QuestionScene(app, heading, plain(text, 1000), answers))
    scene.gui.focus = "Done"


def _watch(app: App, playback: Playback, steps: range) -> None:
    if app.scenes.top is not app.scenes.backdrop:
        app.scenes.pop_to(app.scenes.backdrop)
    playback.watch(playback.session.ride.player)
    if steps.start:
        playback.session.travel_to_step(steps.start)


def _save_clip(app: App, session: Session, steps: range) -> None:
    ride, quality = session.ride, app.quality
    out = _new_file(screenshots_folder(), ".mp4", ride.level.name, "ride")
    replay, view = replay_of(ride, steps[-1]), (app.toggles.view, quality, CLIP_SIZES[quality])
    name, livery = app.settings.name and tidy_name(app.settings.name), app.progress.paint.livery
    captions = Captions(name, app.settings.mph, steps.start) if app.toggles.hud else None
    job = ClipJob(ClipOrder(ride.level.path, replay, ride.mods.files, steps, *view, livery, captions, out))

    def say_where(clip: Path) -> None:
        _say_where(app, "Clip saved", f"It is {clip}", clip, {})

    app.scenes.push(SavingScene(app, f"A clip of {ride.level.name}", job, say_where))


def _write_challenge(app: App, session: Session, steps: range) -> None:
    level, name = session.ride.level, tidy_name(app.settings.name)
    replay, out = (
        replay_of(session.ride, steps[-1]),
        _new_file(packs_folder(), ".zip", level.name, name, "challenge"),
    )

    def write(_: object) -> Path:
        write_challenge(parse_level(level.path), replay, name, out)
        return out

    def rename() -> None:
        def replace() -> None:
            out.unlink(missing_ok=True)
            _write_challenge(app, session, steps)

        app.scenes.push(NameScene(app, partial(_guarded, app, replace)))

    def say_where(file: Path) -> None:
        text = f"A friend drops it on the game's window, to race {name}. It is {file}"
        _say_where(app, "Challenge saved", text, file, {"Change name": rename})

    app.scenes.push(SavingScene(app, f"A challenge on {level.name}", Job(write), say_where))


def _challenge(app: App, session: Session, steps: range) -> None:
    if session.ride.mods.set_up or session.ride.mods.step_systems:
        raise UserError("a friend could not ride this again without your mods")
    write = partial(_guarded, app, partial(_write_challenge, app, session, steps))
    if app.settings.name:
        write()
    else:
        app.scenes.push(NameScene(app, write))


def _guarded(app: App, save: Callable[[], None]) -> None:
    try:
        save()
    except (UserError, OSError) as error:
        app.report(f"Not saved: {error}")


def sharing_buttons(app: App, playback: Playback) -> list[Button]:
    """None, unless there is a finish, and the level was not edited on the way to it."""
    session = playback.session
    if session.ride.history.first or not (steps := finished_steps(session)):
        return []
    clip, challenge = (partial(each, app, session, steps) for each in (_save_clip, _challenge))
    return [
        Button("Watch", partial(_watch, app, playback, steps), "Your last finish, as a replay"),
        Button("Save clip", partial(_guarded, app, clip), "An MP4 of it, with sound"),
        Button("Challenge", partial(_guarded, app, challenge), "One file, for a friend to race"),
    ]

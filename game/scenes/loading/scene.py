"""Open a level: at once if that is quick, and otherwise behind a progress bar."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from components.draw_list import DrawList
from components.values.color import Color
from game.level.level import Level
from game.level.loading import load_whole
from game.ride import Show, Timings
from game.shell.app import App
from game.shell.scene import OpaqueScene
from game.shell.waiting import WaitingScene
from game.support.chore import Chore
from game.support.errors import UserError, plain
from game.support.job import Job
from game.ui.events import Event, KeyDown
from game.ui.gui import CANCELLING
from game.ui.theme import SLATE

T = TypeVar("T")
Then = Callable[[Level], object]


class LoadingScene(WaitingScene, OpaqueScene):
    """It has no picture to speak of, which leaves the processor to the job."""

    heading = "Opening"
    ride = None
    is_moving = False

    def __init__(self, app: App, name: str, job: Job[Any] | Chore[Any], finish: Callable[[], None]) -> None:
        """`finish` is called when the job has ended, and takes this scene off the stack."""
        super().__init__(app, plain(name), job)
        self._finish, self._picture = finish, DrawList(Color(*SLATE[:3]))

    @property
    def caption(self) -> str:
        return f"Opening {self.subject}"

    def finish(self) -> None:
        self._finish()

    def keys(self) -> str:
        return f"{'B' if self.app.inputs.uses_pad else 'Esc'} cancels"

    def handle(self, event: Event) -> bool:
        """One press too many of the key that opened the level must not give it up."""
        if isinstance(event, KeyDown) and event.key not in CANCELLING:
            return False
        return super().handle(event)

    def back(self) -> None:
        (self.app.scenes.pop if len(list(self.app.scenes)) > 1 else self.app.quit)()

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        return self._picture


def wait_for(app: App, path: Path, name: str, job: Job[T] | Chore[T], then: Callable[[T], object]) -> None:
    """`then` opens a scene, or raises a UserError. The player is told of any such error in that file."""

    def finish() -> None:
        try:
            then(job.result())
        except UserError as error:
            if isinstance(app.scenes.top, LoadingScene):
                app.scenes.pop()
            app.notice.tell(str(error).partition("\n")[0].removeprefix(f"{path.parent}{os.sep}"))

    if job.wait(app.patience):
        finish()
        return
    if isinstance(app.scenes.top, LoadingScene):  # this is the second part of the same wait
        app.scenes.pop()
    app.scenes.push(LoadingScene(app, name, job, finish))


def open_level(app: App, path: Path, then: Then) -> None:
    summary = app.catalog.summaries.get(path)
    wait_for(app, path, summary.name if summary else path.name, Job(lambda _: load_whole(path)), then)


def start_when_built(app: App, start: Callable[[], None], patience: float | None) -> None:
    """For a window that is yet to open on the App's level. `start` starts its stack of scenes."""
    level = app.level

    def finish() -> None:
        job.result()
        start()

    job: Job[Level] = Job(lambda _: level.built())
    if job.wait(patience):
        finish()
    else:
        app.scenes.start(LoadingScene(app, level.name, job, finish))

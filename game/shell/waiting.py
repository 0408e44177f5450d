"""The base of a scene that shows how far a Job or a Chore has got."""

from abc import abstractmethod
from typing import Any

from game.shell.app import App
from game.shell.menu import Menu, hint
from game.support.chore import Chore
from game.support.job import Job
from game.support.progress import Meter
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.labels import Label
from game.ui.theme import AMBER, DIM, SLATE
from game.ui.widget import Widget


def progress_bar(meter: Meter) -> list[Widget]:
    done = [Row([], grow=meter.share, ground=AMBER), Widget(grow=1 - meter.share)]
    return [Label(meter.words, 15, DIM), Row(done, height=10, ground=SLATE)]


class WaitingScene(Menu):
    """Leaving it gives the job up."""

    heading: str
    is_idle = False
    drawing_lasts = 0.0

    def __init__(self, app: App, subject: str, job: Job[Any] | Chore[Any]) -> None:
        super().__init__(app)
        self.subject, self.job, self._shown = subject, job, ("", 0.0)

    @abstractmethod
    def finish(self) -> None:
        """The job has ended."""

    def close(self) -> None:
        self.job.cancel()

    def tick(self, seconds: float) -> bool:
        if self.job.wait(0):
            self.finish()
            return True
        before, self._shown = self._shown, (self.job.words, self.job.share)
        return before != self._shown

    def view(self) -> Widget:
        cancel = Button("Cancel", self.back, width=120, height=36)
        parts = [Label(self.subject, 20, weight="bold"), *progress_bar(self.job), cancel]
        return self.page(self.heading, Column(parts, gap=14, padding=(0, 8)), 480, foot=self.keys())

    def keys(self) -> str:
        return hint(self.app, "cancels")

"""Score and save photographs on another thread, in the order that they were taken, while the ride goes on."""

import base64
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from PIL import Image

from game.assignments.attempt import Take
from game.assignments.ratings import Rating
from game.level.level import Level
from game.photo.exposure import Exposure
from game.photo.scores import Appraisal, judge
from game.profile.field_guide import FieldGuide, GuideEntry, small_print
from game.profile.screenshots import save_screenshot
from game.support.errors import UserError
from game.support.job import SWITCH_INTERVAL

T = TypeVar("T")
MOST_WAITING = 8  # each holds a whole picture


class Negative(NamedTuple):
    picture: Image.Image
    exposure: Exposure
    level: Level
    step: int
    is_for_guide: bool = True
    take: Take | None = None
    """On an assignment, which judges it by its own subject."""


class Photograph(NamedTuple):
    appraisal: Appraisal
    jpeg: bytes
    """A small print."""
    file: str = ""
    """Its name in the pictures folder; empty if it could not be saved."""
    news: tuple[str, ...] = ()
    """What it ticked off the shot list, or added to the field guide."""
    fault: str = ""
    rating: Rating | None = None
    """On an assignment."""


def _saved(photograph: Photograph, negative: Negative) -> Photograph:
    try:
        return photograph._replace(
            file=save_screenshot(negative.picture, negative.level.path, negative.step).name
        )
    except UserError as error:
        return photograph._replace(fault=f"Not saved: {error}")


def _offered(photograph: Photograph, level: Level, guide: FieldGuide) -> Photograph:
    if not (subject := photograph.appraisal.subject):
        return photograph
    is_new = (subject.kind, subject.doing_word) not in guide.entries
    entry = GuideEntry(
        kind=subject.kind,
        doing=subject.doing_word,
        score=photograph.appraisal.score,
        level=level.name,
        file=photograph.file,
        picture=base64.b64encode(photograph.jpeg).decode(),
    )
    try:
        news = "New in the field guide" if is_new else "Your best in the field guide"
        return photograph._replace(news=(news,)) if guide.offer(entry) else photograph
    except UserError as error:
        fault = f"The field guide was not saved: {str(error).rpartition('.json: ')[2]}"
        return photograph._replace(fault=photograph.fault or fault)


class Darkroom:
    """While it is busy, the guide is its own."""

    def __init__(self, guide: FieldGuide) -> None:
        self._guide, self._thread = guide, ThreadPoolExecutor(1)
        self._waiting: deque[Future[Photograph]] = deque()

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    @property
    def is_full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    def develop(self, negative: Negative) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        self._waiting.append(self._thread.submit(self._print, negative))

    def _print(self, negative: Negative) -> Photograph:
        rating = negative.take.develop() if negative.take else None
        appraisal = rating.appraisal if rating else judge(negative.exposure)
        photograph = _saved(Photograph(appraisal, small_print(negative.picture), rating=rating), negative)
        return _offered(photograph, negative.level, self._guide) if negative.is_for_guide else photograph

    def afterwards(self, work: Callable[[], T]) -> Future[T]:
        """More that would hold the window up. It too is finished before the darkroom closes."""
        return self._thread.submit(work)

    def collect(self, waits: bool = False) -> Iterator[Photograph]:
        """Those that are ready, or all of them once they are."""
        while self._waiting and (waits or self._waiting[0].done()):
            yield self._waiting.popleft().result()

    def close(self) -> None:
        """Once everything is saved."""
        self._thread.shutdown()

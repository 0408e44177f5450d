"""How far the player has come on the tour, kept between runs."""

import os
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from filelock import FileLock, Timeout
from pydantic import Field

from game.support.errors import UserError
from game.support.files import cause, make_folder, set_aside
from game.support.stored import DamagedError, Steps, Stored, read_stored, write_stored
from game.tour.events import MOST_STARS, TourEvent
from game.tour.tour import Reward, Tour, TourLens, TourPaint, TourRegion

WHAT = "tour progress"
PATIENCE = 2.0  # seconds to wait for another copy of the game to finish saving


class EventBest(Stored):
    """Each is the best so far, whichever tries they came from."""

    stars: Annotated[int, Field(ge=0, le=MOST_STARS)] = 0
    score: Annotated[int, Field(ge=0, le=100)] = 0
    """Of an assignment's photograph."""
    steps: Steps | None = None
    """Of a race or a time trial."""

    def merged(self, other: "EventBest") -> "EventBest":
        steps = min(filter(None, (self.steps, other.steps)), default=None)
        return EventBest(stars=max(self.stars, other.stars), score=max(self.score, other.score), steps=steps)


class ProgressFile(Stored):
    safari_ride: Literal["tour progress"] = "tour progress"
    format: Literal[1] = 1
    events: dict[str, EventBest] = Field(default_factory=dict)
    """By id. Those that this release's tour lacks are kept."""
    last: str | None = None
    """The id of the event that was last played."""
    paint: str | None = None


class Gains(NamedTuple):
    stars: int
    """More than the event had."""
    rewards: list[Reward]
    """That those opened."""


class TourProgress:
    """Nothing here raises. What cannot be saved is kept in memory, and is saved with the next change."""

    def __init__(self, path: Path, tour: Tour) -> None:
        self._path, self.tour = path, tour
        self._kept = ProgressFile()
        self._choices: dict[str, str] = {}
        """Those that are not yet saved. They are not bests, so the latest stands."""
        self.fault = ""
        """Why the file cannot be read or written. One that cannot be read is left as it is."""
        self.refresh()

    def best_of(self, event: TourEvent) -> EventBest:
        return self._kept.events.get(event.id) or EventBest()

    def stars_of(self, event: TourEvent) -> int:
        return self.best_of(event).stars

    @property
    def stars(self) -> int:
        return sum(map(self.stars_of, self.tour.events))

    @property
    def has_begun(self) -> bool:
        return bool(self._kept.events)

    @property
    def is_finished(self) -> bool:
        return bool(self.stars_of(self.tour.events[-1]))

    def is_open(self, what: TourRegion | TourEvent | TourLens | TourPaint) -> bool:
        return self.stars >= what.stars

    @property
    def next_event(self) -> TourEvent:
        """Where Continue goes: on from the last played to one with no star, or else to the weakest."""
        events = self.tour.events
        last = next((number for number, each in enumerate(events) if each.id == self._kept.last), 0)
        return min(filter(self.is_open, events[last:] + events[:last]), key=self.stars_of)

    @property
    def next_reward(self) -> Reward | None:
        return next((each for each in self.tour.rewards if not self.is_open(each)), None)

    @property
    def lens(self) -> TourLens:
        return self.tour.lens_at(self.stars)

    @property
    def paint(self) -> TourPaint:
        chosen = (each for each in self.tour.paints if each.name == self._kept.paint and self.is_open(each))
        return next(chosen, self.tour.paints[0])

    def choose_paint(self, paint: TourPaint) -> None:
        if self.is_open(paint):
            self._choices["paint"] = paint.name
            self.save()

    def record(self, event: TourEvent, stars: int, score: int = 0, steps: int | None = None) -> Gains:
        """A try that is over, even a failure. Look at `fault` afterwards."""
        had, before = self.stars_of(event), self.stars
        best = EventBest(stars=stars, score=score if stars else 0, steps=steps if stars else None)
        self._kept.events[event.id] = self.best_of(event).merged(best)
        self._choices["last"] = event.id
        self.save()
        return Gains(
            max(stars - had, 0), [each for each in self.tour.rewards if before < each.stars <= self.stars]
        )

    def refresh(self) -> None:
        """Take in what another copy of the game has earned, and try again to save whatever is not saved."""
        if self._choices:
            self.save()
            return
        try:
            self._merge(self._read())
            self.fault = ""
        except UserError as error:
            self.fault = str(error)

    def save(self) -> None:
        self._merge(self._kept)
        try:
            self._write()
            self._choices, self.fault = {}, ""
        except UserError as error:
            self.fault = str(error)

    def _read(self) -> ProgressFile:
        return read_stored(self._path, ProgressFile, WHAT) if os.path.lexists(self._path) else self._kept

    def _merge(self, other: ProgressFile) -> None:
        ours = self._kept.events
        events = ours | {key: best.merged(ours.get(key, best)) for key, best in other.events.items()}
        self._kept = other.model_copy(update={"events": events, **self._choices})

    def _write(self) -> None:
        """Under a lock, so that nothing another copy saves between the reading and the writing is lost."""
        make_folder(self._path.parent)
        try:
            with FileLock(self._path.with_suffix(".lock"), timeout=PATIENCE):
                try:
                    self._merge(self._read())
                except DamagedError:
                    set_aside(self._path)
                write_stored(self._path, self._kept)
        except Timeout:
            raise UserError(f"{self._path}: another copy of the game is still saving it") from None
        except OSError as error:
            raise UserError(f"{self._path}: cannot write the file: {cause(error)}") from None

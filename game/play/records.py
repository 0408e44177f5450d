"""Best laps, each with its ghost.

A record's file is named for its level's fingerprint, its class and its time. So saving one never overwrites a
record of another version of the level, a better one from another window, or a file that we cannot read.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.ride import START_SPEED, Handling, Timing
from game.medals import Medal
from game.play.folders import records_folder
from game.support.errors import UserError
from game.support.files import cause
from game.support.stored import Stored, read_stored, write_stored

FIRST_STEP = START_SPEED + 0.02  # metres; release 1's bike could go no further in a ride's first step


def rank(medal: Medal | None) -> int:
    return (None, Medal.BRONZE, Medal.SILVER, Medal.GOLD).index(medal)


class Record(Stored):
    safari_ride: Literal["record"] = "record"
    format: Literal[1, 2] = 2
    level: str
    fingerprint: str
    handling: Handling = Handling.CLASSIC
    flying: bool = False
    medal: Medal | None = None
    splits: Annotated[list[int], Field(min_length=Timing.SECTORS, max_length=Timing.SECTORS)]
    """Steps from the lap's start to the end of each sector."""
    trail: Annotated[list[tuple[float, float, float, float, float]], Field(min_length=1)]
    """For each step: north, east, heading, lean, and distance into the lap."""

    @model_validator(mode="after")
    def _infer_flying(self) -> Self:
        """Format 1 does not say. A standing lap starts exactly on the line, and slowly."""
        if self.format == 1:
            start, second = self.trail[0][4], self.trail[:2][-1][4]
            self.flying = start != 0 or second > FIRST_STEP
        return self

    @property
    def steps(self) -> int:
        return self.splits[-1]

    def beats(self, other: "Record") -> bool:
        """A quicker lap with a crash in it does not replace one that won a medal."""
        return (
            self.flying == other.flying and self.steps < other.steps and rank(self.medal) >= rank(other.medal)
        )


def _records(fingerprint: str, handling: Handling) -> dict[Path, Record]:
    found = {}
    with suppress(OSError):
        for path in records_folder().glob(f"{fingerprint}-*.json"):
            with suppress(UserError):
                found[path] = read_stored(path, Record, "record")
    wanted = fingerprint, handling
    return {path: each for path, each in found.items() if (each.fingerprint, each.handling) == wanted}


def records_of(fingerprint: str, handling: Handling) -> list[Record]:
    return list(_records(fingerprint, handling).values())


def quickest(records: Iterable[Record], flying: bool) -> Record | None:
    return min((each for each in records if each.flying == flying), key=lambda each: each.steps, default=None)


def best_medal(records: Iterable[Record]) -> Medal | None:
    return max((record.medal for record in records), key=rank, default=None)


def best_record(
    fingerprint: str, handling: Handling = Handling.CLASSIC, flying: bool = False
) -> Record | None:
    return quickest(records_of(fingerprint, handling), flying)


def save_record(record: Record) -> None:
    """Raises a UserError if the folder cannot be written to."""
    folder, earlier = records_folder(), _records(record.fingerprint, record.handling)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        start = "flying" if record.flying else "standing"
        path = folder / f"{record.fingerprint}-{record.handling}-{start}-{record.steps}.json"
        while path.exists():
            path = path.with_stem(f"{path.stem}+")
    except OSError as error:
        raise UserError(f"{folder}: cannot make the folder: {cause(error)}") from None
    write_stored(path, record)
    for beaten in (path for path, old in earlier.items() if record.beats(old)):
        with suppress(OSError):
            beaten.unlink()

"""Best laps, each with its ghost.

A record's file is named for its level's fingerprint and its time. So saving one never overwrites a record
of another version of the level, a better one from another window, or a file that we cannot read.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from components.ride import Timing
from game.play.folders import records_folder
from game.support.errors import UserError
from game.support.files import cause
from game.support.stored import Stored, read_stored, write_stored


class Record(Stored):
    safari_ride: Literal["record"] = "record"
    format: Literal[1] = 1
    level: str
    fingerprint: str
    splits: Annotated[list[int], Field(min_length=Timing.SECTORS, max_length=Timing.SECTORS)]
    """Steps from the lap's start to the end of each sector."""
    trail: Annotated[list[tuple[float, float, float, float, float]], Field(min_length=1)]
    """For each step: north, east, heading, lean, and distance into the lap."""

    @property
    def steps(self) -> int:
        return self.splits[-1]


def _records(fingerprint: str) -> dict[Path, Record]:
    found = {}
    with suppress(OSError):
        for path in records_folder().glob(f"{fingerprint}-*.json"):
            with suppress(UserError):
                found[path] = read_stored(path, Record, "record")
    return {path: record for path, record in found.items() if record.fingerprint == fingerprint}


def best_record(fingerprint: str) -> Record | None:
    return min(_records(fingerprint).values(), key=lambda record: record.steps, default=None)


def save_record(record: Record) -> None:
    """Raises a UserError if the folder cannot be written to."""
    folder, earlier = records_folder(), _records(record.fingerprint)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{record.fingerprint}-{record.steps}.json"
        while path.exists():
            path = path.with_stem(f"{path.stem}+")
    except OSError as error:
        raise UserError(f"{folder}: cannot make the folder: {cause(error)}") from None
    write_stored(path, record)
    for beaten in (path for path, old in earlier.items() if old.steps > record.steps):
        with suppress(OSError):
            beaten.unlink()

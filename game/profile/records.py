"""Best laps, each with its ghost.

A record's file is named for its level's ride key, its class and its time. So saving one never overwrites a
record of another version of the level, a better one from another window, or a file that we cannot read.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from components.ride import START_SPEED, Handling, Timing
from game.level.level import Level
from game.medals import Medal
from game.profile.folders import records_folder
from game.profile.record_checks import record_fault
from game.support.errors import UserError
from game.support.files import cause, set_aside
from game.support.stored import Stored, read_stored, write_stored

FIRST_STEP = START_SPEED + 0.02  # metres; release 1's bike could go no further in a ride's first step


def rank(medal: Medal | None) -> int:
    return (None, *Medal).index(medal)


class Record(Stored):
    safari_ride: Literal["record"] = "record"
    format: Literal[1, 2, 3] = 3
    """Format 3 added platinum."""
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


class Filed(NamedTuple):
    """A level's record files."""

    sound: dict[Path, Record]
    false: dict[Path, str]
    """Those that no ride could have left, and why."""
    unread: list[str]
    """A message for each that could not be read. A later release may have written it."""


def read_records(keys: tuple[str, ...], handling: Handling, lap_length: float) -> Filed:
    filed, paths = Filed({}, {}, []), []
    with suppress(OSError):
        paths = sorted(path for key in keys for path in records_folder().glob(f"{key}-*.json"))
    for path in paths:
        try:
            record = read_stored(path, Record, "record")
        except UserError as error:
            filed.unread.append(str(error))
            continue
        if record.fingerprint in keys and record.handling is handling:
            if fault := record_fault(record.splits, record.trail, lap_length):
                filed.false[path] = fault
            else:
                filed.sound[path] = record
    return filed


def _filed(level: Level, handling: Handling) -> Filed:
    return read_records(level.accepted_keys(handling), handling, level.road.route.length)


def _set_aside(path: Path, fault: str) -> str:
    """Returns what to tell the player. If it cannot be renamed, it is still not used."""
    with suppress(OSError):
        path = set_aside(path)
    return f"A bad record was set aside, since {fault}: {path}"


def records_of(level: Level, handling: Handling) -> tuple[list[Record], list[str]]:
    """The sound ones, and what to tell the player of the others."""
    sound, false, unread = _filed(level, handling)
    remarks = [_set_aside(path, fault) for path, fault in false.items()]
    return list(sound.values()), [*remarks, *(f"A record was set aside: {each}" for each in unread)]


def quickest(records: Iterable[Record], flying: bool) -> Record | None:
    return min((each for each in records if each.flying == flying), key=lambda each: each.steps, default=None)


def best_medal(records: Iterable[Record]) -> Medal | None:
    return max((record.medal for record in records), key=rank, default=None)


def save_record(record: Record, level: Level) -> None:
    """Raises a UserError if the folder cannot be written to."""
    folder, earlier = records_folder(), _filed(level, record.handling).sound
    try:
        folder.mkdir(parents=True, exist_ok=True)
        start = "flying" if record.flying else "standing"
        path = folder / f"{record.fingerprint}-{record.handling}-{start}-{record.steps}.json"
        while path.exists():
            path = path.with_stem(f"{path.stem}+")
    except OSError as error:
        raise UserError(f"{folder}: cannot make the folder: {cause(error)}") from None
    write_stored(path, record)
    for path, old in earlier.items():
        if old.fingerprint == record.fingerprint and record.beats(old):  # release 1 still reads its own
            with suppress(OSError):
                path.unlink()

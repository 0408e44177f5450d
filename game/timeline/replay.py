"""Replays: each step's controls as they were applied, so later tuning of the steering cannot change one."""

import struct
import zlib
from pathlib import Path
from typing import Annotated, Literal, Protocol

from pydantic import Field

from game.level.level import Level
from game.support.errors import UserError
from game.support.files import require_writable
from game.support.stored import Stored, read_stored
from game.timeline.history import MANUAL, MAX_STEPS, PUT_BACK, History

Bounded = Annotated[float, Field(ge=-10, le=10)]
StepControls = tuple[Bounded, Bounded, Annotated[int, Field(ge=0, le=MANUAL | PUT_BACK)]]
"""Lean in radians, acceleration in metres a step each step, and flags."""


class ReplayFile(Stored):
    safari_ride: Literal["replay"] = "replay"
    format: Literal[1] = 1
    level: str
    fingerprint: str
    checksum: int
    controls: Annotated[list[StepControls], Field(max_length=MAX_STEPS)]


class Ridden(Protocol):
    """What a replay needs of a Ride."""

    level: Level

    @property
    def history(self) -> History: ...

    @property
    def now(self) -> int: ...


def _checksum(controls: list[StepControls]) -> int:
    return zlib.crc32(b"".join(struct.pack("<ddB", *step) for step in controls))


def replay_of(ride: Ridden, last_step: int | None = None) -> ReplayFile:
    """The ride from its start to that step, or else to the one that it is at."""
    controls, level = list(ride.history.up_to(last_step or ride.now)), ride.level
    return ReplayFile(
        level=level.name, fingerprint=level.fingerprint, checksum=_checksum(controls), controls=controls
    )


def require_room_for_replay(path: Path) -> None:
    """Forgetting the file's name after the flag must not cost anyone a level."""
    require_writable(path)
    if path.is_file() and path.stat().st_size:
        try:
            read_stored(path, ReplayFile, "replay")
        except UserError:
            raise UserError(f"{path}: it exists and is not a replay, so it will not be overwritten") from None


def read_replay(path: Path, level: Level) -> list[StepControls]:
    replay = read_stored(path, ReplayFile, "replay")
    if replay.checksum != _checksum(replay.controls):
        raise UserError(f"{path}: this replay is damaged: its controls do not match their checksum")
    if replay.fingerprint != level.fingerprint:
        which = (
            "another version of this level"
            if replay.level == level.name
            else f'another level, "{replay.level}"'
        )
        raise UserError(
            f"{path}: this replay is for {which} (fingerprint {replay.fingerprint}, not {level.fingerprint})"
        )
    return replay.controls

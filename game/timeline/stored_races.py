"""A race in a replay. Rivals' controls are stored as the player's are, so their riding can be tuned."""

import base64
import zlib
from collections.abc import Iterator
from typing import Annotated, Self

import numpy as np
from pydantic import Field

from components.race import ACCELERATION_NOTCH, LEAN_NOTCH, MOST_LAPS, MOST_RIVALS, Race, Strength
from game.support.stored import Stored
from game.timeline.control_log import MANUAL, PUT_BACK, ControlLog, RivalStep

# A rival's columns: lean and acceleration in notches, flags, throttle, brake and horn.
LEAST = -2 / LEAN_NOTCH, -0.5 / ACCELERATION_NOTCH, 0, 0, 0, 0
MOST = 2 / LEAN_NOTCH, 0.5 / ACCELERATION_NOTCH, MANUAL | PUT_BACK, 100, 100, 1
NUMBER = np.dtype("<i2")


def _packed(log: ControlLog, steps: range) -> str:
    """Each column's changes from step to step, with their low bytes apart from their high, deflated."""
    rows = np.array([(*log.controls(step), *log.levers(step)) for step in steps], float).reshape(
        -1, len(MOST)
    )
    rows[:, :2] /= LEAN_NOTCH, ACCELERATION_NOTCH
    changes = np.diff(rows.round(), axis=0, prepend=0).astype(NUMBER)
    return base64.b64encode(zlib.compress(changes.view(np.uint8).T.tobytes(), 9)).decode()


def _unpacked(text: str, steps: int) -> Iterator[RivalStep]:
    """Raises a ValueError unless it holds just so many steps, each within bounds."""
    size, inflater = steps * len(MOST) * NUMBER.itemsize, zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text, validate=True), size + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(data) != size or not inflater.eof:
        raise ValueError("it has the wrong number of steps")
    planes = np.frombuffer(data, np.uint8).reshape(len(MOST) * NUMBER.itemsize, steps)
    rows = planes.T.copy().view(NUMBER).cumsum(axis=0, dtype=NUMBER)
    if ((rows < LEAST) | (rows > MOST)).any():
        raise ValueError("it is out of bounds")
    return (
        (lean * LEAN_NOTCH, acceleration * ACCELERATION_NOTCH, flags, (throttle, brake, horn))
        for lean, acceleration, flags, throttle, brake, horn in rows.tolist()
    )


class StoredRace(Stored):
    strength: Strength
    laps: Annotated[int, Field(ge=1, le=MOST_LAPS)]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    rivals: Annotated[list[str], Field(min_length=1, max_length=MOST_RIVALS)]
    """Each one's controls, packed, from the front of the grid."""

    @classmethod
    def of(cls, race: Race, logs: list[ControlLog], steps: range) -> Self:
        rivals = [_packed(log, steps) for log in logs]
        return cls(strength=race.strength, laps=race.laps, seed=race.seed, rivals=rivals)

    @property
    def race(self) -> Race:
        return Race(len(self.rivals), self.strength, self.laps, self.seed)

    def by_step(self, steps: int) -> Iterator[tuple[RivalStep, ...]]:
        """Raises a ValueError if they are damaged."""
        return zip(*[_unpacked(text, steps) for text in self.rivals], strict=True)

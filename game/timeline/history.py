"""What a ride remembers: every step's controls, and a snapshot now and then. Any step follows from those."""

from array import array
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

import esper

from components.ride import CARRIED, Controls
from components.values.numbers import STEPS_PER_SECOND

SNAPSHOT_EVERY = 30
MAX_HOURS = 6
MAX_STEPS = MAX_HOURS * 3600 * STEPS_PER_SECOND
MANUAL, PUT_BACK = 1, 2

Snapshot = tuple[tuple[Any, ...] | None, ...]

_NAMES = [tuple(field.name for field in fields(carried)) for carried in CARRIED]


def take_snapshot() -> Snapshot:
    """The current world's carried components. Their fields hold only values that never change."""
    found = (esper.get_component(carried) for carried in CARRIED)
    return tuple(
        tuple(getattr(one[0][1], name) for name in names) if one else None
        for one, names in zip(found, _NAMES, strict=True)
    )


def restore(snapshot: Snapshot) -> None:
    """In place, since adding a component would empty esper's caches."""
    for carried, names, values in zip(CARRIED, _NAMES, snapshot, strict=True):
        for _, component in esper.get_component(carried) if values else ():
            for name, value in zip(names, values or (), strict=True):
                setattr(component, name, value)


class History:
    """Covers the steps from `first` to `last`, which are never more than MAX_STEPS apart."""

    def __init__(self, first: int, start: Snapshot) -> None:
        self.first = first
        self._leans, self._accelerations, self._flags = array("d"), array("d"), bytearray()
        self._snapshots = [start]

    @property
    def last(self) -> int:
        return self.first + len(self._flags)

    @property
    def is_full(self) -> bool:
        return len(self._flags) >= MAX_STEPS

    @property
    def has_manual_steps(self) -> bool:
        return MANUAL in self._flags

    def controls(self, step: int) -> tuple[float, float, int]:
        """The lean, acceleration and flags that led on from this step."""
        at = step - self.first
        return self._leans[at], self._accelerations[at], self._flags[at]

    def up_to(self, step: int) -> Iterator[tuple[float, float, int]]:
        return map(self.controls, range(self.first, min(step, self.last)))

    def append(self, lean: float, acceleration: float, flags: int) -> None:
        self._leans.append(lean)
        self._accelerations.append(acceleration)
        self._flags.append(flags)

    def record(self, step: int, controls: Controls) -> None:
        """Ride on differently from this step, forgetting whatever came after it."""
        at = step - self.first
        if at < MAX_STEPS:
            del self._leans[at:], self._accelerations[at:], self._flags[at:]
            del self._snapshots[at // SNAPSHOT_EVERY + 1 :]
            self.append(
                controls.lean, controls.acceleration, MANUAL * controls.manual + PUT_BACK * controls.put_back
            )

    def arrive(self, step: int) -> None:
        """Take a snapshot, if one is due at this step."""
        if step - self.first == len(self._snapshots) * SNAPSHOT_EVERY and step <= self.last:
            self._snapshots.append(take_snapshot())

    def latest_before(self, step: int) -> tuple[int, Snapshot]:
        number = min((step - self.first) // SNAPSHOT_EVERY, len(self._snapshots) - 1)
        return self.first + number * SNAPSHOT_EVERY, self._snapshots[number]

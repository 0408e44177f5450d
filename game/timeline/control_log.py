"""One bike's controls at every step."""

from array import array
from collections.abc import Iterator

from components.photographer import RIDING, Stance
from components.ride import Controls

MANUAL, PUT_BACK = 1, 2
Levers = tuple[int, int, int]
"""Throttle and brake in hundredths, and 1 for the horn."""
NO_LEVERS = 0, 0, 0
RivalStep = tuple[float, float, int, Levers]


class ControlLog:
    """Covers the steps from `first` to `last`."""

    def __init__(self, first: int) -> None:
        self.first = first
        self._leans, self._accelerations = array("d"), array("d")
        self._flags, self._levers = bytearray(), bytearray()
        self._stances: dict[int, Stance] = {}
        """By step, but for those of plain riding."""

    @property
    def last(self) -> int:
        return self.first + len(self._flags)

    @property
    def has_manual_steps(self) -> bool:
        return MANUAL in self._flags

    def covers(self, step: int) -> bool:
        return 0 <= step - self.first < len(self._flags)

    def controls(self, step: int) -> tuple[float, float, int]:
        """The lean, acceleration and flags that led on from this step."""
        at = step - self.first
        return self._leans[at], self._accelerations[at], self._flags[at]

    def up_to(self, step: int) -> Iterator[tuple[float, float, int]]:
        return map(self.controls, range(self.first, min(step, self.last)))

    def levers(self, step: int) -> Levers:
        at = 3 * (step - self.first)
        throttle, brake, horn = self._levers[at : at + 3]
        return throttle, brake, horn

    def stance(self, step: int) -> Stance:
        return self._stances.get(step, RIDING)

    def read(self, step: int, controls: Controls) -> None:
        controls.lean, controls.acceleration, flags = self.controls(step)
        controls.manual, controls.put_back = bool(flags & MANUAL), bool(flags & PUT_BACK)
        throttle, brake, horn = self.levers(step)
        controls.throttle, controls.brake, controls.horn = throttle / 100, brake / 100, bool(horn)
        controls.stance = self.stance(step)

    def write(self, controls: Controls) -> None:
        flags = MANUAL * controls.manual + PUT_BACK * controls.put_back
        levers = round(100 * controls.throttle), round(100 * controls.brake), int(controls.horn)
        self.append(controls.lean, controls.acceleration, flags, levers, stance=controls.stance)

    def append(
        self,
        lean: float,
        acceleration: float,
        flags: int,
        levers: Levers = NO_LEVERS,
        *,
        stance: Stance = RIDING,
    ) -> None:
        if stance != RIDING:
            self._stances[self.last] = stance
        self._leans.append(lean)
        self._accelerations.append(acceleration)
        self._flags.append(flags)
        self._levers.extend(levers)

    def forget_from(self, step: int) -> None:
        while self._stances and next(reversed(self._stances)) >= step:
            self._stances.popitem()
        at = max(step - self.first, 0)
        del self._leans[at:], self._accelerations[at:], self._flags[at:], self._levers[3 * at :]

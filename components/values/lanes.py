"""The lanes of a road with traffic. A direction is 1 the rider's way, and -1 against it."""

import cmath
import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.values.numbers import clamp
from components.values.route import Route
from components.values.spaces import Floats
from components.values.speed_plan import SpeedPlan

HALF_WHEELBASE = 1.4  # both axles follow the lane, so the body swings through a bend
LEAST_OFFSET = 1.05  # metres from the centre line to each lane, at which two vehicles can pass


class Narrow(NamedTuple):
    """A stretch of path where the lanes cannot be used at once: a tight bend, a level crossing or a neck."""

    start: float
    end: float
    junction: int
    """Narrows that lie over each other share this number."""
    one_at_a_time: bool
    """It is too tight even to follow another through."""


class Lanes:
    def __init__(
        self, route: Route, offsets: Floats, narrows: Sequence[Narrow], plans: tuple[SpeedPlan, SpeedPlan]
    ) -> None:
        """`offsets` are evenly spaced from end to end, and `plans` are from each end."""
        self.route, self._offsets, self.narrows, self._plans = route, offsets, narrows, plans
        self.offset = float(offsets[abs(offsets).argmax()])
        """The greatest."""
        self.directions = (1, -1) if self.offset else (1,)
        self.has_crossings = len({narrow.junction for narrow in narrows}) < len(narrows)
        self._entries = {
            1: [narrow.start for narrow in narrows],
            -1: [-narrow.end for narrow in reversed(narrows)],
        }

    def offset_at(self, path: float) -> float:
        """From the centre line to the rider's lane."""
        if self.route.half_widths.is_even:
            return self.offset
        share, last = path / self.route.path_length, len(self._offsets) - 1
        point = last * (share % 1 if self.route.loop else clamp(share))
        number = min(int(point), last - 1)
        before, after = self._offsets[number : number + 2].tolist()
        return float(before + (after - before) * (point - number))

    def place(self, path: float, across: float) -> complex:
        """Beside the centre line, with no jump at a corner."""
        centre, spread = self.route.centre, 2 * abs(across)
        if not across:
            return centre(path)
        return (
            centre(path) + cmath.rect(across, cmath.phase(centre(path + spread) - centre(path - spread))) * 1j
        )

    def pose(self, path: float, direction: int) -> tuple[complex, complex]:
        """A vehicle's middle, and the line from its rear axle to its front one."""
        axles = path - direction * HALF_WHEELBASE, path + direction * HALF_WHEELBASE
        rear, front = (self.place(axle, direction * self.offset_at(axle)) for axle in axles)
        return (rear + front) / 2, front - rear

    def speed_at(self, path: float, direction: int) -> float:
        """What bends and speed limits allow, with room to brake for those that follow."""
        return self._plans[0].at(path) if direction > 0 else self._plans[1].at(self.route.path_length - path)

    def ahead(self, path: float, other: float, direction: int) -> float:
        """How far on another path is. On a loop, it is never behind."""
        gap = (other - path) * direction
        return gap % self.route.path_length if self.route.loop else gap

    def between(self, path: float, other: float) -> float:
        """The shorter way from one path to another; negative is back."""
        return math.remainder(other - path, self.route.path_length) if self.route.loop else other - path

    def _next(self, path: float, direction: int) -> tuple[int, float]:
        """How many entries are behind, and the path as those entries measure it."""
        entries, at = self._entries[direction], path * direction
        if self.route.loop:
            at = (at - entries[0]) % self.route.path_length + entries[0]
        return bisect_right(entries, at), at

    def narrow_at(self, path: float, margin: float = 0.0) -> int | None:
        if not self.narrows:
            return None
        behind, at = self._next(path + margin, 1)
        return behind - 1 if behind and at - 2 * margin <= self.narrows[behind - 1].end else None

    def narrows_ahead(self, path: float, direction: int) -> Iterator[tuple[int, float]]:
        """The next two: each one's number, and the metres to its entry."""
        if not (count := len(self.narrows)):
            return
        behind, at = self._next(path, direction)
        for turn in (behind, behind + 1):
            laps, number = divmod(turn, count)
            if self.route.loop or not laps:
                entry = self._entries[direction][number] + laps * self.route.path_length
                yield number if direction > 0 else count - 1 - number, entry - at

"""Where the road is in a tunnel, or on a bridge."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np

from components.values.spaces import Floats, Ints

WALL_GAP = 1.3  # metres from the paving's edge to the inner face of a tunnel's wall, or of a parapet
SPRINGING, CROWN = 3.2, 5.8  # metres from the road up to where a tunnel's arch begins, and to its top
PARAPET = 0.7  # metres high, so that a rider sees over it
LAMP_SPACING = 12.0  # metres along a tunnel
DAYLIGHT_REACH = 35.0  # metres into a tunnel at which the last of it has faded
Paths = TypeVar("Paths", float, Floats)


class Way(IntEnum):
    OPEN = 0
    TUNNEL = 1
    BRIDGE = 2


class Stretch(NamedTuple):
    """Between two paths. One that runs across a loop's line starts before 0."""

    start: float
    end: float


class Ways:
    def __init__(self, ways: Sequence[Way], ends: Floats, loop: bool) -> None:
        """One for each segment, and the path at the start and at each segment's end."""
        self._ways, self._ends, self._joins = np.array(ways, np.intp), ends, ends[1:-1].tolist()
        self.lap = float(ends[-1] - ends[0]) if loop else None
        self.tunnels, self.bridges = self._stretches(Way.TUNNEL), self._stretches(Way.BRIDGE)
        self._changes: list[float] = ends[np.diff(self._ways, prepend=-1, append=-1) != 0].tolist()

    def _stretches(self, way: Way) -> list[Stretch]:
        edges = self._ends[np.diff(self._ways == int(way), prepend=False, append=False)]
        found = [Stretch(*each) for each in edges.reshape(-1, 2).tolist()]
        if self.lap and len(found) > 1 and self._ways[0] == self._ways[-1] == way:
            found[0] = Stretch(found.pop().start - self.lap, found[0].end)
        return found

    def at(self, path: float) -> Way:
        return Way(self._ways[bisect_right(self._joins, self._into_lap(path))])

    def _into_lap(self, paths: Paths) -> Paths:
        """A lap that begins at a corner begins in its middle, just before 0."""
        first = float(self._ends[0])
        return (paths - first) % self.lap + first if self.lap else paths

    def along(self, paths: Floats) -> Ints:
        """The same for many."""
        return self._ways[self._ends[1:-1].searchsorted(self._into_lap(paths), "right")]

    def stretch_at(self, path: float) -> Stretch:
        """As far as the way stays the same, within one lap."""
        number = bisect_right(self._changes, self._into_lap(path), 1, len(self._changes) - 1)
        return Stretch(*self._changes[number - 1 : number + 1])

    def nearest(self, path: float, way: Way) -> float:
        """Metres along the road to the nearest stretch of that way: 0 within one."""
        stretches = self.tunnels if way is Way.TUNNEL else self.bridges
        if not stretches:
            return math.inf
        path = self._into_lap(path)
        after = bisect_right(stretches, (path, math.inf))
        gaps = [max(start - path, path - end, 0) for start, end in stretches[max(after - 1, 0) : after + 1]]
        if self.lap:
            gaps += max(stretches[0].start + self.lap - path, 0), path + self.lap - stretches[-1].end
        return min(gaps)

    def next_tunnel(self, path: float) -> Stretch:
        """Metres from there to each of its ends, or infinity. One that the path is in counts."""
        path = self._into_lap(path)
        for lap in (0.0, self.lap) if self.lap else (0.0,):
            number = bisect_right(self.tunnels, path - lap, key=lambda tunnel: tunnel.end)
            if number < len(self.tunnels):
                return Stretch(*(each + lap - path for each in self.tunnels[number]))
        return Stretch(math.inf, math.inf)

    def enclosure(self, paths: Floats, reach: float = DAYLIGHT_REACH) -> Floats:
        """From 0, in the open and at a portal, to 1, that far into a tunnel."""
        if not self.tunnels:
            return np.zeros(paths.shape)
        starts, ends = np.array(self.tunnels).T
        if self.lap:
            if ends[0] - starts[0] >= self.lap:
                return np.ones(paths.shape)
            paths = (paths - starts[0]) % self.lap + starts[0]
        last = (starts.searchsorted(paths, "right") - 1).clip(0)
        depths: Floats = np.minimum(paths - starts[last], ends[last] - paths)
        return (depths / reach).clip(0, 1)

"""A line along a road, and speeds along it. Both are read by the road's path, as `path_of` gives it."""

from bisect import bisect_right
from typing import Protocol

import numpy as np

from components.values.spaces import Floats, Points


class Speeds(Protocol):
    """The most speed at each path, with room to brake for what follows."""

    def at(self, path: float) -> float: ...


class ByPath:
    """A figure at each of some paths, and linear between them. On a loop, the last path is the lap's end."""

    def __init__(self, paths: Floats, values: Floats, loop: bool) -> None:
        self.paths, self.values, self._lap = paths, values, float(paths[-1]) if loop else None
        # Lists, since numpy is slow to give one number at a time.
        self._paths: list[float] = paths.tolist()
        self._values: list[float] = values.tolist()

    def at(self, path: float) -> float:
        paths, values = self._paths, self._values
        path = path % self._lap if self._lap else min(max(path, 0.0), paths[-1])
        after = bisect_right(paths, path, 1, len(paths) - 1)
        share = (path - paths[after - 1]) / (paths[after] - paths[after - 1])
        return values[after - 1] + share * (values[after] - values[after - 1])

    def along(self, paths: Floats) -> Floats:
        """The same for many."""
        values: Floats = np.interp(paths % self._lap if self._lap else paths, self.paths, self.values)
        return values


def bends_of(places: Points, loop: bool) -> tuple[Floats, Floats]:
    """The bearing and the curvature at each place of a line. A loop's last place is its first again."""
    chords = np.diff(places)
    chords = np.concatenate(([chords[-1 if loop else 0]], chords, [chords[0 if loop else -1]]))
    lengths, turns = np.abs(chords), np.angle(chords[1:] * chords[:-1].conj())
    spans = lengths[:-1] + lengths[1:]
    return np.unwrap(np.angle(chords[:-1]) + turns * lengths[:-1] / spans), 2 * turns / spans


class RacingLine:
    def __init__(self, paths: Floats, places: Points, offsets: Floats, loop: bool) -> None:
        self.paths, self.places, self.loop = paths, places, loop
        self.lengths: Floats = np.abs(np.diff(places))
        """Metres along the line, from each of its paths to the next."""
        bearings, curvatures = bends_of(places, loop)
        self.offset = ByPath(paths, offsets, loop)
        """Metres right of the centre line."""
        self.bearing = ByPath(paths, bearings, loop)
        self.curvature = ByPath(paths, curvatures, loop)
        """Positive to the right."""
        self._north, self._east = ByPath(paths, places.real, loop), ByPath(paths, places.imag, loop)

    def place(self, path: float) -> complex:
        """On the map. Past the end of an open road, it carries on."""
        beyond = 0.0 if self.loop else max(path - float(self.paths[-1]), 0.0)
        onward = beyond and complex(beyond * (self.places[-1] - self.places[-2]) / self.lengths[-1])
        return complex(self._north.at(path), self._east.at(path)) + onward

    def places_along(self, paths: Floats) -> Points:
        """The same for many, which are on the road."""
        return self._north.along(paths) + 1j * self._east.along(paths)

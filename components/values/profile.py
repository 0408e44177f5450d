"""The road's height along its path."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from components.values.route import Route
from components.values.spaces import Floats, Ints

LONGEST_BLEND = 80.0  # metres in which a segment's slope gives way to its neighbour's
SMOOTHING = 4.0  # metres averaged, which rounds off even one-metre segments and moves none by 0.5 m
RUN_OUT = 1000.0  # the first and last slopes carry on this far past the ends of an open road


def _slopes_at_joins(slopes: Floats, loop: bool) -> Floats:
    """The harmonic mean, as in monotone cubic interpolation: a crest or a dip is level, and so is a flat."""
    padded = np.pad(slopes, 1, "wrap" if loop else "edge")
    products, sums = padded[:-1] * padded[1:], padded[:-1] + padded[1:]
    joins: Floats = np.divide(2 * products, sums, out=np.zeros(len(sums)), where=products > 0)
    return joins


def _knots(ends: Floats, heights: Floats, loop: bool) -> Floats:
    """Rows of path, height and slope. Each segment has its own slope in its middle, between two blends."""
    lengths = np.diff(ends)
    slopes, blends = np.diff(heights) / lengths, np.minimum(0.45 * lengths, LONGEST_BLEND)
    joins = np.column_stack((ends, heights, _slopes_at_joins(slopes, loop)))
    after = np.column_stack((ends[:-1] + blends, heights[:-1] + slopes * blends, slopes))
    before = np.column_stack((ends[1:] - blends, heights[1:] - slopes * blends, slopes))
    lap = np.stack((joins[:-1], after, before), axis=1).reshape(-1, 3)
    if loop:  # the laps before and after, so that smoothing crosses the line
        shift = np.array((ends[-1] - ends[0], 0, 0))
        return np.vstack((lap - shift, lap, lap + shift))
    first, last = joins[0], joins[-1]
    run_in, run_out = (RUN_OUT * np.array((1, end[2], 0)) for end in (first, last))
    return np.vstack((first - run_in, lap, last, last + run_out))


class Profile:
    """A cubic Hermite spline through the segments' end heights, under a moving average."""

    def __init__(self, route: Route, elevation: float = 0.0, climbs: Sequence[float] = ()) -> None:
        self.elevation, self.is_level = elevation, not any(climbs)
        self._lap = route.path_length if route.loop else None
        self._route = route
        if self.is_level:
            ends, heights = np.array((0, route.path_length)), np.zeros(2)
        else:
            ends, heights = self.ends, np.concatenate(([0.0], np.cumsum(climbs)))
        if route.loop:  # share out what little it fails to close by
            heights -= heights[-1] * (ends - ends[0]) / (ends[-1] - ends[0])
        paths, heights, slopes = _knots(ends, heights, route.loop).T
        runs = np.diff(paths)
        mean = np.diff(heights) / runs
        squares = (3 * mean - 2 * slopes[:-1] - slopes[1:]) / runs
        cubes = (slopes[:-1] + slopes[1:] - 2 * mean) / runs**2
        # The integral of the height, as a quartic for each piece. A moving average is a difference of two.
        terms = np.array((heights[:-1], slopes[:-1] / 2, squares / 3, cubes / 4))
        areas = np.cumsum(sum(term * runs**power for power, term in enumerate(terms, 1)))
        self.knots: Floats = paths
        self._columns = np.vstack((paths[:-1], np.append(0, areas[:-1]), terms))
        self._pieces = self._columns.T
        self._starts: list[float] = paths[:-1].tolist()

    @cached_property
    def ends(self) -> Floats:
        """The path at the start, and at the end of each segment."""
        route = self._route
        return np.array([route.path_at(distance) for distance in (*route.starts, route.length)])

    def beside(self, segments: Ints, alongs: Floats) -> Floats:
        """The road's height that far along those segments, or at a segment's end for a place beyond it."""
        starts, ends = self.ends[segments], self.ends[segments + 1]
        return self.heights(np.minimum(starts + np.maximum(alongs, 0), ends))

    def heights(self, paths: Floats) -> Floats:
        paths = paths % self._lap if self._lap else paths
        edges = np.add.outer((-SMOOTHING / 2, SMOOTHING / 2), paths)
        start, area, a, b, c, d = self._columns.take(self.knots[1:-1].searchsorted(edges, "right"), axis=1)
        x = edges - start
        before, after = area + x * (a + x * (b + x * (c + x * d)))
        heights: Floats = self.elevation + (after - before) / SMOOTHING
        return heights

    def at(self, path: float) -> tuple[float, float]:
        """The height and the slope. A step asks for one place, for which numpy is slow."""
        if self.is_level:
            return self.elevation, 0.0
        path = path % self._lap if self._lap else path
        height = slope = 0.0
        for side in (-1, 1):
            edge = path + side * SMOOTHING / 2
            start, area, a, b, c, d = self._pieces[max(bisect_right(self._starts, edge) - 1, 0)].tolist()
            x = edge - start
            height += side * (area + x * (a + x * (b + x * (c + x * d))))
            slope += side * (a + x * (2 * b + x * (3 * c + x * 4 * d)))
        return self.elevation + height / SMOOTHING, slope / SMOOTHING

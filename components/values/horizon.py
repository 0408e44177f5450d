"""How high the hills stand all round a place, and so what is hidden behind them."""

import math

import numpy as np

from components.values.height_grid import HeightGrid
from components.values.spaces import Floats, Mask, Points

RAYS = 256
RANGES = np.geomspace(30.0, 3000.0, 28)  # metres
SAMPLES: Points = np.multiply.outer(np.exp(2j * np.pi * np.arange(RAYS) / RAYS), RANGES)
SPARE = 0.008  # a slope that is taken off, for a gap between two rays
ASIDE, ABOVE = 9.0, 1.0
"""Metres that an eye may stray. A floor is as low as the land a cell away, which leaves that much room."""


class Horizon:
    def __init__(self, floors: HeightGrid, place: complex, elevation: float) -> None:
        """The land is nowhere lower than the floors."""
        self._place, self._elevation = place, elevation + ABOVE
        heights = floors.heights.take(floors.cells_at(place + SAMPLES))
        slopes = np.maximum.accumulate((heights - self._elevation) / RANGES, axis=1) - SPARE
        levels = [np.hstack((np.full((RAYS, 1), -np.inf), slopes), dtype=np.float32)]
        for power in range(RAYS.bit_length() - 1):
            levels.append(np.minimum(levels[-1], np.roll(levels[-1], -(2**power), axis=0)))
        self._lowest = np.array(levels)
        """(level, ray, range): the least slope of 2 ** level rays from that one on, short of that range."""

    def serves(self, place: complex, elevation: float) -> bool:
        """Whether what it hides is also hidden from an eye there."""
        return abs(place - self._place) <= ASIDE and elevation <= self._elevation

    def hides(self, middles: Points, radii: Floats, tops: Floats) -> Mask:
        """For upright cylinders on the map."""
        offsets = middles - self._place
        distances = np.maximum(np.abs(offsets), 1e-6)
        gaps, rises = np.maximum(distances - radii, 1.0), tops - self._elevation
        slopes = rises / np.where(rises > 0, gaps, distances + radii)
        spreads, angles = np.arcsin(np.minimum(radii / distances, 1)), np.angle(offsets) + math.tau
        first = ((angles - spreads) * (RAYS / math.tau)).astype(np.intp)
        last = ((angles + spreads) * (RAYS / math.tau) + 1).astype(np.intp)
        level, ranges = np.frexp(last - first + 1)[1] - 1, RANGES.searchsorted(gaps)
        lowest = np.minimum(
            self._lowest[level, first % RAYS, ranges],
            self._lowest[level, (last + 1 - 2**level) % RAYS, ranges],
        )
        hidden: Mask = slopes < lowest
        return hidden

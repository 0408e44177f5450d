"""All of a Cover's chunks in one table, so that a frame picks among them at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.values.cover import Cover, CoverLayer, Planting, Plants
from components.values.numbers import clamp, jumble
from components.values.quality import Quality
from components.values.spaces import Floats, Ints, cell_keys
from components.values.spatial_index import SpatialIndex
from components.values.terrain import Chunks, Makeup

SMALLEST_CELL, LARGEST_CELL = 16.0, 64.0  # metres
TALLEST = 1.5  # times its own height: the few that are drawn far off are drawn larger
GOLDEN = 0.6180339887498949


@dataclass(frozen=True, eq=False)
class Stand:
    """A Planting, in chunks. Each chunk's plants are jumbled, so that its first few are spread over it."""

    planting: Planting
    plants: Plants
    chunks: Chunks

    @property
    def leads(self) -> Floats:
        """For each chunk, its first plant's rank times its count. These differ, so whole chunks thin out."""
        leads: Floats = np.arange(1, len(self.chunks.counts) + 1, dtype=float) * GOLDEN % 1
        return leads

    @property
    def ranks(self) -> Floats:
        """From 0 to 1. A plant is drawn where more than this share of them are."""
        firsts, counts = self.chunks.firsts, self.chunks.counts
        return (np.arange(counts.sum()) + (self.leads - firsts).repeat(counts)) / counts.repeat(counts)


def stand_of(planting: Planting) -> Stand:
    places = planting.plants.places
    cell = clamp(planting.reach[Quality.LOW] / 4, SMALLEST_CELL, LARGEST_CELL)
    keys = cell_keys(places, cell)
    order = np.lexsort((jumble(len(places), 40), keys))
    plants = planting.plants.only(order)
    makeups, tops = np.full(len(places), Makeup.BUILT), plants.elevations + TALLEST * plants.heights
    chunks = Chunks.of(keys[order], plants.places, plants.heights / 2, makeups, tops, each=1)
    return Stand(planting, plants, chunks)


class Reaches(NamedTuple):
    """Of each chunk, at one quality."""

    reach: Floats
    all_within: Floats
    spatial_index: SpatialIndex


class CoverIndex:
    def __init__(self, cover: Cover, land_reach: float) -> None:
        stands = [stand_of(each) for each in cover.plantings if len(each.plants.places)]
        self.parts: list[CoverLayer | Stand] = [*cover.layers, *stands]
        self.chunks = Chunks.joined(part.chunks for part in self.parts)
        sizes = [len(part.chunks.counts) for part in self.parts]
        self.owners: Ints = np.arange(len(self.parts)).repeat(sizes)
        """The number of each chunk's part."""
        self.leads = np.concatenate(
            [np.zeros(sum(sizes[: len(cover.layers)])), *(each.leads for each in stands)]
        )
        casters = [not each.reach for each in cover.layers] + [each.planting.casts_shadows for each in stands]
        self.cast_shadows = np.array(casters)[self.owners]
        self.at = {quality: self._reaches(quality, land_reach) for quality in Quality}

    def _reaches(self, quality: Quality, land_reach: float) -> Reaches:
        def of(part: CoverLayer | Stand) -> tuple[float, float]:
            if isinstance(part, Stand):
                return min(part.planting.reach[quality], land_reach), part.planting.all_within[quality]
            return (part.reach[quality] if part.reach else land_reach), land_reach

        reach, all_within = np.array([of(part) for part in self.parts])[self.owners].T
        return Reaches(reach, all_within, SpatialIndex(self.chunks.middles, self.chunks.radii + reach))

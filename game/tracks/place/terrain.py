"""The land's heights round a road: as the tiles have them, with any gaps invented, and as a picture."""

import io
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from components.values.numbers import ease, ramp
from components.values.spaces import Floats, Mask, Points, pairs
from game.land.noise import perlin
from game.land.structures.tunnels import COVER
from game.level.parse.heights import LONGEST_SIDE
from game.tracks.place.plane import TangentPlane
from game.tracks.place.raster import COARSENESS, Raster, filled, resized
from game.tracks.place.regions import BASINS, NO_SEA
from game.tracks.tiles.terrain_source import TerrainSource
from game.tracks.track import Advance

REACH, BEYOND = 24_000.0, 3600.0  # metres to which the land is seen; and more, for its last triangles
PIXEL, FINE_WITHIN = 24.0, 2400.0  # metres
STEP, FAR_STEP = 0.25, 4.0  # metres between the heights that the picture has: near the road, and far off
COAST = 12.0  # metres; a gap in the data whose rim is mostly lower is the open sea
INVENTED_RELIEF, INVENTED_OVER = (15.0, 700.0), 1200.0  # metres: the least and the most; and to reach it
RIDGES, VALLEY = ((0.75, 3700), (0.25, 1300)), 2000.0  # shares and metres apart; and metres across one
SETTLING, SETTLED_WITHIN = 45.0, (25.0, 260.0)  # metres along the road; and from it, wholly and not at all


@dataclass(frozen=True, eq=False)
class Heightmap:
    raster: Raster
    heights: Floats
    is_known: Mask
    distances: Floats
    """Metres from the road, roughly."""
    seas: NDArray[np.int16]
    """The elevation that a sea would have there, or NO_SEA."""

    def at(self, places: Points) -> Floats:
        return self.raster.sampled(self.heights, places)

    def knows(self, places: Points) -> Mask:
        return self.is_known[self.raster.pixels(places)]

    @cached_property
    def is_seen(self) -> Mask:
        return self.distances < REACH + BEYOND

    @cached_property
    def relief(self) -> float:
        """Metres from the valleys to the summits, within sight of the road."""
        near = self.heights[::8, ::8][self.distances[::8, ::8] < 5000]
        return float(np.ptp(np.percentile(near.clip(-400), (3, 98))))


def _seas(raster: Raster, plane: TangentPlane, start: complex) -> NDArray[np.int16]:
    """The boxes are rough, so the middle column and row give the latitudes and longitudes."""
    rows, columns = map(np.arange, raster.shape)
    latitudes = plane.on_globe(raster.places(rows, columns[len(columns) // 2]) + start).real
    longitudes = plane.on_globe(raster.places(rows[len(rows) // 2], columns) + start).imag
    seas = np.zeros(raster.shape, np.int16)
    for (south, north, west, east), level in BASINS.items():
        seas[np.ix_((south < latitudes) & (latitudes < north), (west < longitudes) & (longitudes < east))] = (
            level
        )
    return seas


def fetched(
    source: TerrainSource, plane: TangentPlane, line: Points, start: complex, advance: Advance
) -> Heightmap:
    """Round a line whose origin is at `start` on the plane. It is NaN where there is no data."""
    raster = Raster.round(line, REACH + BEYOND, PIXEL, LONGEST_SIDE)
    coarse = raster.coarse
    is_road = np.zeros(coarse.shape, bool)
    is_road[coarse.pixels(line)] = True
    distances = ndimage.distance_transform_edt(~is_road, coarse.pixel)

    def sampled(grid: Raster, wanted: Mask, advance: Advance) -> Floats:
        return source.heights(plane.on_globe(grid.places(*wanted.nonzero()) + start), grid.pixel, advance)

    far, is_seen = np.full(coarse.shape, np.nan), distances < REACH + BEYOND + 2 * coarse.pixel
    far[is_seen] = sampled(coarse, is_seen, lambda share: advance(share / 2))
    heights, distances = resized(far, raster.shape), resized(distances, raster.shape)
    is_near = distances < FINE_WITHIN
    heights[is_near] = sampled(raster, is_near, lambda share: advance(0.5 + share / 2))
    return Heightmap(raster, heights, np.isfinite(heights), distances, _seas(raster, plane, start))


def _open_sea(land: Heightmap) -> Mask:
    """Some services have no tiles there."""
    gaps, count = ndimage.label(~land.is_known & land.is_seen)
    beside = ndimage.maximum_filter(gaps, 3)
    is_rim = (beside > 0) & land.is_known
    shores = np.bincount(beside[is_rim], land.heights[is_rim] < land.seas[is_rim] + COAST, count + 1)
    is_sea: Mask = (shores > 0.6 * np.bincount(beside[is_rim], minlength=count + 1))[gaps]
    return is_sea & (land.seas > NO_SEA)


def _eased(distances: Floats, over: float) -> Floats:
    return ease(ramp(distances, 0, over))


def _valley_floors(raster: Raster, heights: Floats) -> Floats:
    lowest = ndimage.minimum_filter(np.where(np.isnan(heights), np.inf, heights), int(VALLEY / raster.pixel))
    return filled(np.maximum(lowest, np.minimum(heights, 0)))


def _invented(raster: Raster, heights: Floats, is_low: Mask, relief: float, seed: int) -> Floats:
    """The known valleys' floors run on, and hills only rise from them, so that there is no pit."""
    is_gap = np.isnan(heights)
    floors = _valley_floors(raster, heights)
    from_known, from_low = (
        ndimage.distance_transform_edt(each, raster.pixel)[is_gap] for each in (is_gap, is_gap & ~is_low)
    )
    places = raster.places(*is_gap.nonzero())
    ridges = sum(share * (1 - np.abs(perlin(places / size, seed + size))) ** 2 for share, size in RIDGES)
    whole = floors + filled(heights - floors)
    whole[is_gap] += (floors - whole)[is_gap] * _eased(from_known, VALLEY / 2)
    whole[is_gap] += relief * ridges * _eased(from_low, INVENTED_OVER)
    return whole


def without_gaps(
    land: Heightmap, line: Points, recorded: Floats | None, lowland: Points, seed: int
) -> Heightmap:
    """`recorded` is the track's own height at each point of the line, which the gaps then follow.

    No hill is invented at the places in `lowland`.
    """
    heights, is_known = land.heights, land.is_known
    if (is_known | ~land.is_seen).all():
        return replace(land, heights=np.nan_to_num(heights))
    is_sea = _open_sea(land)
    heights, is_known = np.where(is_sea, land.seas, heights), is_known | is_sea
    coarse, knows = land.raster.coarse, is_known[land.raster.pixels(line)]
    numbers, road = np.arange(len(line)), heights[land.raster.pixels(line)]
    recorded = np.zeros(len(line)) if recorded is None else recorded
    rough = resized(heights, coarse.shape)
    relief = float(
        np.clip(2 * np.nanstd(rough) if np.isfinite(rough).any() else np.ptp(recorded), *INVENTED_RELIEF)
    )
    if knows.any():
        recorded = recorded + np.interp(numbers, numbers[knows], (road - recorded)[knows])
    elif np.isfinite(rough).any() and not recorded.any():
        recorded = _valley_floors(coarse, rough)[coarse.pixels(line)]
    rough[coarse.pixels(line[~knows])] = recorded[~knows]
    is_low = np.zeros(coarse.shape, bool)
    is_low[coarse.pixels(lowland)] = True
    invented = resized(_invented(coarse, rough, is_low, relief, seed), heights.shape)
    shares = 2 * ndimage.uniform_filter(is_known.astype(np.float32), 2 * COARSENESS + 1) - 1
    heights = np.where(is_known, invented + shares.clip(0) * (heights - invented), invented)
    return replace(land, heights=heights, is_known=is_known)


def settled(land: Heightmap, line: Points, road: Floats, is_built_up: Mask) -> Floats:
    """Its heights, less the roofs, and eased toward those of the open road at evenly spaced points.

    A surface model has treetops, between which the road would otherwise run in a trench.
    """
    raster, heights = land.raster, land.heights.copy()
    sigma = 30 / raster.pixel
    shares = ndimage.gaussian_filter(is_built_up.astype(np.float32), sigma)
    heights += np.minimum(2 * shares, 1) * (ndimage.gaussian_filter(heights, 1.5 * sigma) - heights)
    if len(line) < 2:
        return heights
    pixels = (land.distances < SETTLED_WITHIN[1] + raster.coarse.pixel).nonzero()
    gaps = KDTree(pairs(line)).query(pairs(raster.places(*pixels)))[0]
    sums, counts = np.zeros_like(heights), np.zeros_like(heights)
    np.add.at(sums, raster.pixels(line), road - raster.sampled(heights, line))
    np.add.at(counts, raster.pixels(line), 1)
    sums, counts = (_spread(each, SETTLING / raster.pixel)[pixels] for each in (sums, counts))
    heights[pixels] += sums / np.maximum(counts, 1e-9) * ramp(gaps, *SETTLED_WITHIN[::-1]) ** 2
    return heights


def _spread(values: Floats, sigma: float) -> Floats:
    """With a long tail, so that what is far off takes a wider average."""
    spread: Floats = ndimage.gaussian_filter(values, sigma / 2) + 0.1 * ndimage.gaussian_filter(
        values, 2 * sigma
    )
    return spread


def over_tunnels(raster: Raster, heights: Floats, line: Points, road: Floats) -> Floats:
    """Those heights, raised where they would not cover a road in a tunnel, as beside a gallery."""
    heights = heights.copy()
    for corner in 0.5 * raster.pixel * np.array((1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)):
        np.maximum.at(heights, raster.pixels(line + corner), road + COVER)
    return heights


def picture_of(land: Heightmap, heights: Floats) -> tuple[bytes, float, float]:
    """A PNG, which is clear where the land is never seen; and the elevations of its black and its white."""
    heights = np.where(land.distances < FINE_WITHIN, heights, FAR_STEP * np.rint(heights / FAR_STEP)).clip(
        -1000, 9000
    )
    low = float(np.floor(heights[land.is_seen].min())) - 1
    step = min(STEP, np.floor(100 * (10_000 - low) / 65_535) / 100)  # white has to be an elevation
    greys = np.where(land.is_seen, np.rint((heights - low) / step), 0).astype(np.uint16)
    Image.fromarray(greys).save(file := io.BytesIO(), "PNG", transparency=0)
    return file.getvalue(), low, low + 65_535 * step

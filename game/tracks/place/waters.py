"""Lakes, rivers and the sea, each with its level: from the map or, where there is none, from the heights."""

import cmath
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely.geometry.base import BaseGeometry

from components.level import Road
from components.values.spaces import Floats, Mask, Points, pairs
from components.values.ways import Way
from game.land.outlines import corners_of, hulls, long_bearing, polygons_in
from game.land.plan import FREEBOARD, WATERSIDE
from game.tracks.place.detail import Distances, thinned
from game.tracks.place.features import Features, Properties
from game.tracks.place.terrain import Heightmap

SHORE_DETAIL = 0.5  # how coarse a shore is, beside the outline of a wood
LEVEL_FALL, SHORTEST_REACH, WEIR = 2.5, 500.0, 3.0  # metres: of a river's reach, and between two
RIVERS_WITHIN = 2500.0  # metres from the road; further off, every river just lies on the land
FLAT, WADING, SHALLOWS = 0.02, 2.2, 120.0  # metres: of a lake in the heights; and its margin's rise and width
SMALLEST_LAKE, SMALLEST_SEA = 30_000.0, 1_000_000.0  # square metres
SPILLING = 0.25  # the share of a lake's rim that may be lower than it is
CROSSED, LONGEST_CROSSING = 0.25, 3000.0  # a share of the road, and metres: what has more of it is dry land
SEA_LEVEL = 0.1  # metres, with room for rounding
SEA_MARGIN = 200.0  # metres inland within which what is below the sea is taken to be the tiles' error
DEEPEST_DROP, DAM = 3.0, 3.0  # metres by which water is lowered to suit the road; or else is held back


class Water(NamedTuple):
    outline: shapely.Polygon
    level: float


def _soundings(outline: shapely.Polygon, land: Heightmap) -> Points:
    """Places in it, away from its banks if it has the room."""
    inner = outline.buffer(-land.raster.pixel, quad_segs=1)
    inner = outline if inner.area < outline.area / 10 else inner
    south, west, north, east = inner.bounds
    step = max(np.sqrt(inner.area / 200), np.sqrt(inner.envelope.area / 40_000))
    places = (np.arange(south, north, step)[:, None] + 1j * np.arange(west, east, step)).ravel()
    return np.append(places[shapely.contains_xy(inner, pairs(places))], corners_of(inner.point_on_surface()))


def _level(outline: shapely.Polygon, land: Heightmap) -> float:
    """The trees on its banks only ever make it seem higher."""
    places = _soundings(outline, land)
    is_known = land.knows(places)
    return round(float(np.percentile(land.at(places[is_known] if is_known.any() else places), 35)), 1)


def _halves(river: shapely.Polygon, gap: float) -> list[shapely.Polygon]:
    onward = cmath.rect(1, long_bearing(river))
    turned = corners_of(river) / onward
    middle = (turned.real.min() + turned.real.max()) / 2
    cut = onward * (middle + 1j * np.array((turned.imag.min() - 1, turned.imag.max() + 1)))
    return polygons_in(river - shapely.LineString(pairs(cut)).buffer(gap / 2, cap_style="flat"))


def _reaches(river: shapely.Polygon, land: Heightmap) -> Iterator[Water]:
    """Its parts that are nearly level, with weirs between them. A torrent has none."""
    if river.length < SHORTEST_REACH:
        return
    places = _soundings(river, land)
    heights, along = land.at(places), (places / cmath.rect(1, long_bearing(river))).real
    thirds = np.array_split(heights[along.argsort()], min(3, len(heights)))
    if 1.5 * np.ptp([np.percentile(each, 25) for each in thirds]) <= LEVEL_FALL:
        yield Water(river, _level(river, land))
    elif np.ptp(along) > SHORTEST_REACH:
        for half in _halves(river, WEIR):
            yield from _reaches(half, land)


def _is_still(properties: Properties) -> bool:
    return properties.get("class") not in ("ocean", "river", "swimming_pool") and _is_open(properties)


def _is_open(properties: Properties) -> bool:
    return properties.get("brunnel") != "tunnel"


def rivers_in(features: Features, seen: BaseGeometry, distances: Distances) -> list[shapely.Polygon]:
    rivers = features.land("water", lambda each: each.get("class") == "river" and _is_open(each))
    return thinned(rivers & seen, distances, SHORE_DETAIL)


def _mapped(features: Features, land: Heightmap, seen: BaseGeometry, distances: Distances) -> list[Water]:
    sea = features.land("water", lambda each: each.get("class") == "ocean") & seen
    lakes = thinned((features.land("water", _is_still) & seen) - sea, distances, SHORE_DETAIL)
    return [Water(each, _level(each, land)) for each in lakes] + [
        Water(each, 0.0) for each in thinned(sea, distances, SHORE_DETAIL)
    ]


def _are_ridden(regions: np.ndarray, count: int, land: Heightmap, line: Points, is_aloft: Mask) -> Mask:
    """For each number, whether the road goes through that region too far for it to be water."""
    step = np.abs(np.diff(line)).mean()
    metres = step * np.bincount(regions[land.raster.pixels(line[~is_aloft])], minlength=count + 1)
    are_ridden: Mask = metres > min(CROSSED * step * len(line), LONGEST_CROSSING)
    return are_ridden


def _sea_in(land: Heightmap, is_unmapped: Mask, line: Points, recorded: Floats | None) -> Mask:
    """What is at or below sea level, reaches out of sight, and is not where the track goes."""
    regions, count = ndimage.label((land.heights - land.seas <= SEA_LEVEL) & land.is_known & land.is_seen)
    is_edge = ~ndimage.binary_erosion(land.is_seen & land.is_known, iterations=2)
    are_sea = np.bincount(regions[is_edge], minlength=count + 1) > 0
    are_sea &= np.bincount(regions.ravel()) * land.raster.pixel**2 > SMALLEST_SEA
    seas, is_aloft = land.seas[land.raster.pixels(line)], np.zeros(len(line), bool)
    if recorded is not None:
        is_aloft = (recorded > seas + 1) & (land.at(line) < seas - 8)
    are_sea &= ~_are_ridden(regions, count, land, line, is_aloft)
    are_sea[0] = False
    is_sea: Mask = are_sea[regions] & is_unmapped
    return is_sea


def _lakes_in(land: Heightmap, is_open: Mask, line: Points) -> Iterator[Water]:
    """Terrain is made dead level over a lake, and a plain that happens to be so has a lower side."""
    heights, raster = land.heights, land.raster
    is_flat = ndimage.maximum_filter(heights, 5) - ndimage.minimum_filter(heights, 5) < FLAT
    regions, count = ndimage.label(is_flat & is_open & land.is_known)
    are_lakes = np.bincount(regions.ravel()) * raster.pixel**2 > SMALLEST_LAKE
    are_lakes &= ~_are_ridden(regions, count, land, line, np.zeros(len(line), bool))
    margin, taken = int(SHALLOWS / raster.pixel) + 2, ~is_open
    for number, box in enumerate(ndimage.find_objects(regions), 1):
        if not are_lakes[number]:
            continue
        rows, columns = box = tuple(
            slice(max(each.start - 2 * margin, 0), each.stop + 2 * margin) for each in box
        )
        core, own = regions[box] == number, heights[box]
        level, gaps = float(np.median(own[core])), ndimage.distance_transform_edt(~core)
        rim = own[(gaps > 2) & (gaps <= margin)]
        if len(rim) and np.median(rim) > level + FLAT and (rim < level - FLAT).mean() < SPILLING:
            is_wet = ndimage.binary_propagation(core, mask=(gaps <= margin) & (np.abs(own - level) < WADING))
            is_wet = ndimage.binary_opening(is_wet & ~taken[box], iterations=2)
            taken[box] |= is_wet
            corner = raster.north_west + raster.pixel * complex(-rows.start, columns.start)
            outlines = raster._replace(north_west=corner, shape=is_wet.shape).outlines(is_wet)
            yield from (Water(each, round(level, 1)) for each in outlines)


def _unmapped(land: Heightmap, is_unmapped: Mask, line: Points, recorded: Floats | None) -> list[Water]:
    is_sea = _sea_in(land, is_unmapped, line, recorded)
    lakes = _lakes_in(land, is_unmapped & ~is_sea, line)
    level = float(land.seas[is_sea].min(initial=0))
    return [*lakes, *(Water(each, level) for each in land.raster.outlines(is_sea))]


def waters_of(
    features: Features,
    rivers: list[shapely.Polygon],
    land: Heightmap,
    seen: BaseGeometry,
    line: Points,
    recorded: Floats | None,
) -> list[Water]:
    distances = Distances(line)
    waters = _mapped(features, land, seen, distances)
    gaps = distances.of_shapes(np.array(rivers, object))
    found = [
        reach
        for river, gap in zip(rivers, gaps, strict=True)
        if gap < RIVERS_WITHIN
        for reach in _reaches(river, land)
    ]
    if (is_unmapped := land.is_seen & (land.raster.numbers(polygons_in(features.covered)) < 0)).any():
        for outline, level in _unmapped(land, is_unmapped, line, recorded):
            found += [Water(each, level) for each in thinned(outline & seen, distances, SHORE_DETAIL)]
    return found + waters


def with_level_waters(land: Heightmap, heights: Floats, waters: list[Water]) -> Floats:
    """Those heights, with each water's own in it, and so with no sea floor."""
    if not waters:
        return heights
    numbers, levels = (
        land.raster.numbers([each.outline for each in waters]),
        np.array([each.level for each in waters]),
    )
    heights = np.where(numbers < 0, heights, levels.astype(np.float32)[numbers])
    if (is_sea := (numbers >= 0) & (heights == land.seas)).any():
        is_coast = ndimage.maximum_filter(is_sea, 2 * int(SEA_MARGIN / land.raster.pixel) + 1) & ~is_sea
        heights[is_coast] = np.maximum(heights[is_coast], land.seas[is_coast] + FREEBOARD)
    return heights


def below_road(waters: list[Water], road: Road) -> Iterator[Water]:
    """Each is lowered until it floods no road. One that is far above the road is held back from it."""
    paving = road.paving
    (strips,) = (road.ways_of(paving) != Way.TUNNEL).nonzero()
    starts, ends = paving.paths[strips].T
    highest = road.profile.heights(np.linspace(starts, ends, 5)).min(axis=0) - FREEBOARD
    tree = shapely.STRtree(hulls(paving.corners[strips]))
    for outline, level in waters:
        near = tree.query(outline, "dwithin", WATERSIDE + 0.5)
        is_far_below = highest[near] < level - DEEPEST_DROP
        level = min(level, np.floor(10 * highest[near[~is_far_below]].min(initial=np.inf)) / 10)
        dam = shapely.union_all(tree.geometries[near[is_far_below]]).buffer(WATERSIDE + DAM, quad_segs=2)
        yield from (Water(each, float(level)) for each in polygons_in(outline - dam.simplify(1)))

"""From a level's [[building]] tables, and its towns, to Buildings that are clear of the road and of water."""

from collections.abc import Iterable

import numpy as np
import shapely

from components.level import Land, Ponds, Road
from components.values.color import Color
from components.values.spaces import Floats, Ints, Mask, pairs
from components.values.ways import Way
from game.land.outlines import SMALLEST, Shapes, as_polygons, corners_of, mended, polygons_in
from game.land.plan import Area, Building
from game.land.run_ons.ends import ends_of
from game.level.build.buildings.towns import houses_of, most_houses
from game.level.build.obstructions import taken_by, waters_of
from game.level.parse.contents import ParsedLevel
from game.level.parse.problems import BadFileError
from game.level.placement import Placement
from game.level.schema.buildings import MAX_BUILDINGS

MAX_WALL, WIDEST = 25_000_000, 500  # square metres in all; and metres, of each
MAX_TANGLE, MAX_TANGLED = 100, 10_000  # points of an outline that crosses itself, and of all that do
MOST_REPORTED = 20
FROM_PAVING, FROM_BRIDGE, FROM_WATER = 1.0, 2.6, 0.5  # metres, which leave room for eaves and parapets
PORTAL = 15.0  # metres of a tunnel's ends over which nothing is built
ROUGHNESS, GRID = 0.1, 0.01  # metres by which an outline is simplified, and to which its corners are rounded
THINNEST_SCRAP = 1.0  # metres
STREET_ON = np.array((0, 40, 70 + 6j, 100 + 24j, 130 + 60j, 230 + 300j))
"""The way that a town leaves open past an end, in metres on and to the right. Stored rides depend on this."""


def _refuse(parsed: ParsedLevel, numbers: Iterable[int], message: str) -> None:
    faulty = [int(number) for number, _ in zip(numbers, range(MOST_REPORTED), strict=False)]
    if faulty:
        sources = parsed.outline_sources("building")
        raise BadFileError((sources[number] / "points").error(message) for number in faulty)


def _refuse_past(parsed: ParsedLevel, amounts: Floats | Ints, most: float, message: str) -> None:
    _refuse(parsed, np.flatnonzero(amounts.cumsum() > most)[:1], f"{message}; this one passes that")


def _rings(parsed: ParsedLevel) -> Shapes:
    """As they are written. The limits come first, since mending costs as much as an outline crosses."""
    specs = parsed.level.building
    counts = np.array([len(each.points) for each in specs])
    points = np.array([point for each in specs for point in (*each.points, each.points[0])])[:, ::-1]
    rings = np.asarray(
        shapely.polygons(shapely.linearrings(points, indices=np.arange(len(specs)).repeat(counts + 1)))
    )

    bounds = shapely.bounds(rings)
    too_wide = np.flatnonzero((bounds[:, 2:] - bounds[:, :2]).max(axis=1) > WIDEST)
    _refuse(
        parsed,
        too_wide,
        f"a building can be {WIDEST} m across at the most; points are [east, north] in metres",
    )
    walls = shapely.length(rings) * [each.height for each in specs]
    _refuse_past(
        parsed, walls, MAX_WALL, f"a level's buildings can have {MAX_WALL:,} square metres of wall in all"
    )
    tangles = counts * ~shapely.is_valid(rings)
    message = f"this outline crosses itself, and so can have {MAX_TANGLE} points at the most"
    _refuse(parsed, np.flatnonzero(tangles > MAX_TANGLE), message)
    _refuse_past(
        parsed, tangles, MAX_TANGLED, f"outlines that cross themselves can have {MAX_TANGLED:,} points in all"
    )
    return rings


def _wholes(shapes: Shapes, numbers: Ints) -> tuple[Shapes, Ints]:
    """Each part of each that is large enough to build on, with its number."""
    parts, owners = shapely.get_parts(
        shapely.set_precision(shapely.simplify(shapes, ROUGHNESS), GRID), return_index=True
    )
    kept = shapely.area(parts) >= SMALLEST
    return shapely.set_precision(parts[kept], 0), numbers[owners[kept]]


def _cut_back(outlines: Shapes, numbers: Ints, obstacles: Shapes) -> tuple[Shapes, Ints]:
    cut, met = shapely.STRtree(obstacles).query(outlines, "intersects")
    cut, firsts = np.unique(cut, return_index=True)
    if not len(cut):
        return outlines, numbers
    left = [
        shapely.MultiPolygon(polygons_in(outline - shapely.union_all(shapely.intersection(own, around))))
        for outline, around, own in zip(
            outlines[cut],
            shapely.buffer(outlines[cut], 1, quad_segs=1),
            np.split(obstacles[met], firsts[1:]),
            strict=True,
        )
    ]
    parts, owners = _wholes(np.array(left), numbers[cut])
    kept = ~shapely.is_empty(shapely.buffer(parts, -THINNEST_SCRAP / 2))
    return np.append(np.delete(outlines, cut), parts[kept]), np.append(np.delete(numbers, cut), owners[kept])


def _written(parsed: ParsedLevel, rings: Shapes, roadway: Shapes, waters: Shapes) -> list[Building]:
    specs = parsed.level.building
    every = np.arange(len(specs))
    for number in np.flatnonzero(~shapely.is_valid(rings)):
        rings[number] = mended(corners_of(rings[number]))
    outlines, numbers = _wholes(rings, every)
    message = "these points enclose no area; give the corners of at least a square metre, as [east, north]"
    _refuse(parsed, np.setdiff1d(every, numbers), message)
    for obstacles, where in (roadway, "on the road"), (waters, "in water"):
        outlines, numbers = _cut_back(outlines, numbers, obstacles)
        _refuse(
            parsed,
            np.setdiff1d(every, numbers),
            f"this building is {where}; points are [east, north] from the start",
        )
    return [
        Building(
            outline, spec.height, spec.style, spec.roof, Color.of(spec.color) if spec.color else None, number
        )
        for outline, number in zip(outlines, numbers.tolist(), strict=True)
        for spec in (specs[number],)
    ]


def roadway_near(road: Road, sites: Shapes) -> Shapes:
    """The strips of road near those, with their margins. Deep in a tunnel, it is in no building's way."""
    paving = road.paving
    ways = np.array([road.ways.along(paths) for paths in np.add(paving.paths, (-PORTAL, PORTAL)).T])
    strips = as_polygons(paving.corners)
    is_near: Mask = np.zeros(len(strips), bool)
    is_near[
        shapely.STRtree(shapely.envelope(sites)).query_nearest(strips, FROM_BRIDGE, all_matches=False)[0]
    ] = True
    is_near &= (ways != Way.TUNNEL).any(axis=0) | (road.ways_of(paving) != Way.TUNNEL)
    margins = np.where((ways != Way.OPEN).any(axis=0), FROM_BRIDGE, FROM_PAVING)
    return shapely.buffer(shapely.convex_hull(strips[is_near]), margins[is_near], quad_segs=2)


def _refuse_large_towns(parsed: ParsedLevel, towns: list[Area]) -> None:
    if len(parsed.level.building) + most_houses(towns) <= MAX_BUILDINGS:
        return
    file, source, written = parsed.level, parsed.source, parsed.outline_sources("area")
    sources = [written[number] for number, each in enumerate(file.area) if each.houses] or [
        source / "segment" / number / "beside" / place
        for number, segment in enumerate(file.segment)
        for place, each in enumerate(segment.beside)
        if each.houses
    ]
    count = f"the towns have room for {most_houses(towns):,} houses"
    raise BadFileError(
        [(sources[-1] / "houses").error(f"{count}, and a level can have {MAX_BUILDINGS:,} buildings")]
    )


def _streets_on(road: Road) -> list[shapely.Polygon]:
    """A town leaves a street open past each end of the road, for that to run on by."""
    return [
        shapely.LineString(pairs(end.place + end.outward * STREET_ON)).buffer(
            end.half_width + 3.5, cap_style="flat"
        )
        for end in ends_of(road)
    ]


def buildings_of(
    parsed: ParsedLevel, road: Road, areas: list[Area], things: list[Placement], ponds: Ponds
) -> list[Building]:
    """Raises a BadFileError."""
    file, towns = parsed.level, [area for area in areas if area.houses]
    if not (file.building or towns):
        return []
    _refuse_large_towns(parsed, towns)
    rings = _rings(parsed) if file.building else np.empty(0, object)
    roadway = roadway_near(road, np.append(rings, [town.outline for town in towns]))
    waters = [*waters_of(file, road, ponds), *(area.outline for area in areas if area.cover == "water")]
    shores = shapely.buffer(np.array(waters, object), FROM_WATER, quad_segs=1)
    written = _written(parsed, rings, roadway, shores) if file.building else []
    if not towns:
        return written
    taken = np.array(
        [*roadway, *_streets_on(road), *shores, *(each.outline for each in written), *taken_by(things, road)],
        object,
    )
    return written + houses_of(towns, road, taken)


def refuse_those_at_sea(parsed: ParsedLevel, buildings: list[Building], land: Land) -> None:
    """The sea's shore is known only once the land is built. Raises a BadFileError."""
    written = [each for each in buildings if each.number is not None]
    if written and parsed.level.land.water is not None:
        from game.cover.buildings.sites import sites_of  # its libraries take a while to import

        sites = sites_of(written, land.terrain)
        are_at_sea = sites.are_wet & (sites.lowest < parsed.level.land.water + GRID)
        numbers = np.unique(np.array([each.number for each in written])[are_at_sea])
        _refuse(parsed, numbers, "this building is in the sea; move it, or raise the land there")

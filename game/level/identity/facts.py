"""The numbers that decide a level's land, and how its herds and traffic move."""

import math
import zlib
from collections.abc import Sequence

import numpy as np

from components.animals import ORDINARY, Temper
from components.level import Ponds, Road
from components.values.spaces import Floats, Points
from components.values.sun import SunPath
from components.values.terrain import REACH
from game.land.outlines import edges_of
from game.land.plan import Area, Building
from game.level.build.land import has_cover, has_hills, pads_of
from game.level.identity.fingerprint import thousandths
from game.level.parse.contents import ParsedLevel
from game.level.placement import Placement, roam_of
from game.level.schema.files import LevelFile


def road_facts(road: Road) -> tuple[float, ...]:
    """Its widths, if they differ, and its ways, if any is not open."""
    widths = road.route.half_widths
    if widths.is_even and not road.segment_ways:
        return ()
    return *widths.by_segment, *road.segment_ways


def _checksum(rows: Floats) -> tuple[int, int]:
    """The same for those rows in any order."""
    table = thousandths(rows)
    return len(table), zlib.crc32(table[np.lexsort(table.T)].tobytes())


def shape_facts(parsed: ParsedLevel, areas: Sequence[Area]) -> list[float]:
    """What format 3 adds to the land's shape: its picture, its reach, its hills and its areas of water."""
    facts: list[float] = []
    if (picture := parsed.picture) and (spec := parsed.level.land.heights):
        facts += (
            *picture.greys.shape,
            zlib.crc32(picture.greys.data),
            *spec.model_dump(exclude={"file"}).values(),
        )
        facts.append(0 if picture.is_clear is None else zlib.crc32(picture.is_clear.tobytes()))
    if waters := [area for area in areas if area.cover == "water"]:
        ends, owners = edges_of(np.array([each.outline for each in waters]))
        levels = np.array([(each.level is None, each.level or 0) for each in waters])[owners]
        facts += _checksum(np.column_stack((np.sort(ends.round(3)).view(float), levels)))
    if (reach := parsed.level.land.reach or REACH) != REACH:
        facts.append(reach)
    for hill in parsed.level.hill:
        facts += hill.rise, hill.radius, len(hill.points), *(each for point in hill.points for each in point)
    return facts


def land_facts(
    file: LevelFile, road: Road, placements: list[Placement], ponds: list[Points], shape: list[float]
) -> list[float]:
    """For the ride key: the numbers that decide the land's heights and waters, and not its colours."""
    # Cover gives a flat level land, which is as flat as it was but for the banks of its ponds.
    if not (has_hills(file) or road.segment_ways or shape or (ponds and has_cover(file))):
        return []
    land, pads = file.land, pads_of(placements, road)
    facts = [file.elevation, land.relief, land.seed % 2**32, land.water is None, land.water or 0, len(pads)]
    for segment in file.segment:
        facts += segment.climb, segment.left or 0, segment.right or 0, bool(segment.river)
        facts += segment.river.model_dump().values() if segment.river else ()
    for place, radius in pads:
        facts += place.real, place.imag, radius
    return [*facts, *(number for shore in ponds for number in shore.view(float).tolist()), *shape]


def roaming_facts(
    file: LevelFile, sun: SunPath, ponds: Ponds, placements: list[Placement], shape: list[float]
) -> tuple[float, ...]:
    """For the fingerprint: where herds go depends on their tempers, the land, the water and the night."""
    facts: list[float] = []
    for number, each in enumerate(placements):
        if each.behaviours and (roam := roam_of(each)):
            species = each.kind.species or ORDINARY
            facts += number, roam, list(Temper).index(species.temper), species.swims
    if not facts:
        return ()
    land = file.land
    facts += file.elevation, land.relief, land.seed % 2**32, land.water or 0
    facts += sun.start_hour_angle, sun.turn_per_step, sun.latitude, sun.declination
    facts += [sun.aurora] if sun.aurora else []
    for segment in file.segment:
        facts += segment.climb, segment.left or 0, segment.right or 0
        facts += segment.river.model_dump().values() if segment.river else ()
    return (*facts, *ponds.corners.ravel().view(float).tolist(), *shape)


def traffic_facts(road: Road) -> tuple[float, ...]:
    """For the fingerprint. Climbs count, since they decide which crossings are bridges."""
    if not (traffic := road.traffic):
        return ()
    limits = (0 if math.isinf(limit) else 1000 * limit for limit in road.speed_limits)
    without_tractors = () if traffic.has_tractors else (-1,)
    return traffic.per_km, traffic.seed, traffic.lanes.offset, *limits, *road.climbs, *without_tractors


def building_facts(buildings: Sequence[Building]) -> tuple[float, ...]:
    """A checksum of the places and heights of their walls, in any order and whichever way each runs."""
    if not buildings:
        return ()
    ends, owners = edges_of(np.array([each.outline for each in buildings]))
    heights = np.array([each.height for each in buildings])[owners]
    return _checksum(np.column_stack((np.sort(ends.round(3)).view(float), heights)))


def plant_facts(road: Road, areas: Sequence[Area]) -> tuple[float, ...]:
    """A checksum of the places of the trunks and hedges that can be crashed into."""
    if not (growing := [each for each in areas if each.has_trees or each.hedged]):
        return ()
    from game.cover.plants.builder import keyed_spots  # its libraries take a while to import

    if not len(ends := keyed_spots(road, growing)):
        return ()
    return _checksum(np.sort(ends.round(3)).view(float))

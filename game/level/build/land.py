"""From all that a level says of its land to a Land, whose parts are built when they are first wanted."""

from functools import partial

import numpy as np

from components.level import Land, Look, Palette, Road, Skyline
from components.values.cover import Cover
from components.values.run_on import RunOn
from components.values.solids import Solids
from components.values.terrain import REACH, Terrain
from game.land.plan import FREEBOARD, BuildingPad, Hill, LandPlan, River
from game.level.build.land_use import LandUse
from game.level.build.misfits import picture_warnings
from game.level.build.sky import almanac_of
from game.level.parse.contents import ParsedLevel
from game.level.parse.problems import BadFileError, Problem
from game.level.placement import Placement, places_of
from game.level.schema.files import LevelFile
from game.support import progress

LONGEST_ROUTE = 1_000_000.0  # metres; the land is built whole, which takes about a second for each 100 km
MAX_RIVERS, MAX_PADS = 200, 2000
LONGEST_RIDGES = 2000  # radii
SMALLEST_PAD = 2.0  # metres; a building whose foot has a smaller radius just stands on the slope


def has_hills(file: LevelFile) -> bool:
    shaped = (segment.climb or segment.left or segment.right or segment.river for segment in file.segment)
    land = file.land
    has_lines = any(line is not None for line in (land.water, land.snow, land.ice))
    return bool(land.relief or land.heights or file.hill or has_lines or any(shaped))


def has_cover(file: LevelFile) -> bool:
    return bool(file.area or file.building or any(segment.beside for segment in file.segment))


def hills_of(file: LevelFile) -> list[Hill]:
    return [Hill(np.array(each.points) @ (1j, 1), each.radius, each.rise) for each in file.hill]


def _faults(parsed: ParsedLevel, road: Road) -> list[Problem]:
    file, source, faults = parsed.level, parsed.source, []
    if road.route.length > LONGEST_ROUTE:
        length = f"the route is {road.route.length / 1000:,.0f} km long"
        faults.append(
            source.document.whole(f"{length}, and with hills the limit is {LONGEST_ROUTE / 1000:,.0f} km")
        )
    if file.land.water is not None:
        lowest = file.elevation + min(0, np.cumsum(road.climbs).min())
        if file.land.water > (highest := lowest - FREEBOARD) + 1e-9:
            message = f"the road goes down to {lowest:.6g} m, so water can be {highest:.6g} at the most"
            faults.append((source / "land" / "water").error(message, of_value=True))
    radii = np.cumsum([np.abs(np.diff(each.places)).sum() / each.radius for each in hills_of(file)])
    if len(radii) and radii[-1] > LONGEST_RIDGES:
        message = f"in all, a level's hills can be {LONGEST_RIDGES:,} times as long as their radii"
        number = int(radii.searchsorted(LONGEST_RIDGES, "right"))
        faults.append((source / "hill" / number / "points").error(f"{message}; this one passes that"))
    rivers = [(number, segment.river) for number, segment in enumerate(file.segment) if segment.river]
    for count, (number, river) in enumerate(rivers[: MAX_RIVERS + 1]):
        written, span = source / "segment" / number / "river", road.route.segments[number].span
        if count == MAX_RIVERS:
            faults.append(written.error(f"a level can have {MAX_RIVERS} rivers at the most"))
        elif river.along > span:
            faults.append(
                written.error(f"the river is {river.along:g} m along, and the segment is {span:.0f} m long")
            )
        elif file.segment[number].way == "tunnel":
            faults.append(
                written.error("a river cannot cross the road in a tunnel; move it to another segment")
            )
    return faults


def pads_of(placements: list[Placement], road: Road) -> list[BuildingPad]:
    """Level ground under each building: whatever is solid, keeps its bearing and has a wide foot."""
    footings = {
        kind: kind.poses[0].footing
        for kind in {placement.kind for placement in placements}
        if kind.girth and not kind.barrier and kind.poses[0].stance == "fixed"
    }
    buildings = [
        each
        for each in placements
        if footings.get(each.kind, 0) * each.height > SMALLEST_PAD and not each.lift
    ]
    places = places_of(buildings := buildings[:MAX_PADS], road.route).tolist()
    return [
        BuildingPad(place, 1.15 * footings[each.kind] * each.height)
        for place, each in zip(places, buildings, strict=True)
    ]


def rivers_of(file: LevelFile, road: Road) -> list[River]:
    return [
        River(start + river.along, river.width, river.depth, river.length)
        for start, segment in zip(road.route.starts, file.segment, strict=True)
        if (river := segment.river)
    ][:MAX_RIVERS]


def _plan(parsed: ParsedLevel, road: Road, use: LandUse) -> LandPlan:
    file, land = parsed.level, parsed.level.land
    return LandPlan(
        relief=land.relief,
        picture=parsed.picture,
        has_timber_bridges=land.bridges == "timber",
        has_walls=land.walls and file.format >= 3,
        reach=land.reach or REACH,
        seed=land.seed,
        rock=land.rock / 100,
        snow=land.snow,
        ice=land.ice,
        sea=land.water,
        sides=[((segment.left or 0) / 100, (segment.right or 0) / 100) for segment in file.segment],
        rivers=rivers_of(file, road),
        ponds=use.ponds,
        hills=hills_of(file),
        pads=pads_of(use.things, road),
        almanac=almanac_of(file.sun, file.elevation),
        areas=use.areas,
        buildings=use.buildings,
    )


@progress.doing(progress.SHAPING)
def _terrain(road: Road, plan: LandPlan, palette: Palette, skyline: Skyline) -> Terrain:
    from game.land.builder import build_terrain  # its libraries take a while to import

    return build_terrain(road, plan, palette, skyline)


@progress.doing(progress.COVERING)
def _cover(
    road: Road, plan: LandPlan, palette: Palette, terrain: Terrain, run_ons: tuple[RunOn, ...]
) -> tuple[Cover, Solids]:
    from game.cover.builder import build_cover

    return build_cover(road, plan, palette, terrain, run_ons)


def _run_ons(road: Road, use: LandUse, has_camp: bool, terrain: Terrain | None) -> tuple[RunOn, ...]:
    from game.level.build.road_ends import run_ons_of

    return run_ons_of(road, use, has_camp, terrain)


def land_of(
    parsed: ParsedLevel, road: Road, use: LandUse, look: Look, palette: Palette, skyline: Skyline
) -> Land:
    """Raises a BadFileError."""
    file = parsed.level
    run_ons = partial(_run_ons, road, use, look.camp) if look.run_on and not road.route.loop else None
    if not (has_hills(file) or has_cover(file) or road.segment_ways):
        return Land(build_run_ons=run_ons)
    if faults := _faults(parsed, road):
        raise BadFileError(faults)
    if parsed.picture:
        parsed.warnings += picture_warnings(parsed, road, parsed.picture)
    plan = _plan(parsed, road, use)
    floods = bool(plan.sea is not None or plan.rivers or plan.waters)
    cover = partial(_cover, road, plan, palette) if has_cover(file) else None
    return Land(partial(_terrain, road, plan, palette, skyline), floods, cover, run_ons)

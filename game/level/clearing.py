"""Find the things that stand in a pond, a river or a building, which `keep_clear` leaves out."""

from collections.abc import Sequence
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from components.level import Land, Ponds, Road
from components.scenery import Kind
from components.values.footprint import footprint_of
from components.values.spaces import Floats, Ints, Mask, Points
from game.level.flooding import by_water
from game.level.hills import rivers_of
from game.level.placement import Placement, places_and_bearings
from game.level.schema import LevelFile

if TYPE_CHECKING:
    import shapely

AFLOAT = {"boat", "egret"}  # as are the animals that swim
FROM_WATER = 1.5  # metres, which clears the bank
# From a wall, in metres and in heights of the thing. A mesh's own width would move things when it is redrawn.
FROM_WALLS, CROWN = 0.5, 0.25


def _takes_to_water(kind: Kind) -> bool:
    return kind.name in AFLOAT or bool(kind.species and kind.species.swims)


def keeps_clear(thing: Placement, by_default: bool) -> bool:
    if thing.keep_clear is not None:
        return thing.keep_clear
    return by_default and thing.scattered and not thing.lift and not _takes_to_water(thing.kind)


def _xy(points: Points) -> Floats:
    return np.stack((points.real, points.imag), axis=-1)


def _outline(building: Placement, place: complex, bearing: float) -> "shapely.Geometry":
    import shapely

    shape = bearing + building.turn, building.height, building.length, building.mirrored
    walls = footprint_of(building.kind.poses[0]).placed(place, *shape)
    return shapely.LineString(_xy(np.append(walls.starts, walls.ends))).convex_hull


def pond_outlines(ponds: Ponds) -> list["shapely.Geometry"]:
    import shapely

    return [shapely.Polygon(_xy(outline)) for outline in ponds.outlines]


def waters_of(file: LevelFile, road: Road, ponds: Ponds) -> list["shapely.Geometry"]:
    """A river counts for all its `length`, since where it stops depends on the land."""
    import shapely

    waters = pond_outlines(ponds)
    for river in rivers_of(file, road):
        from game.land.waters import river_course

        course = river_course(river, road, file.land.seed)[0]
        waters.append(shapely.LineString(_xy(course)).buffer(river.width / 2, cap_style="flat"))
    return waters


def obstructed(
    things: Sequence[Placement], wary: Mask, road: Road, waters: list["shapely.Geometry"], room: bool = True
) -> tuple[Mask, Mask]:
    """Which of the wary things are in water, and which in a building. With `room`, those too near count too.

    Of two wary buildings that meet, the earlier stays.
    """
    import shapely

    is_building = np.array([thing.kind.is_building and thing.lift < 1 for thing in things], bool)
    numbers = np.flatnonzero(wary | is_building)
    chosen = [things[number] for number in numbers.tolist()]
    places, bearings = places_and_bearings(chosen, road.route)
    shapes = np.asarray(shapely.points(_xy(places)))
    buildings = np.flatnonzero(is_building[numbers])
    for at in buildings.tolist():
        shapes[at] = _outline(chosen[at], places[at], bearings[at])
    margins = room * (FROM_WALLS + CROWN * np.array([thing.height for thing in chosen]))
    margins[buildings] = 0

    wet, walled, is_wary = np.zeros(len(chosen), bool), np.zeros(len(chosen), bool), wary[numbers]
    if waters:
        wet[shapely.STRtree(shapes).query(waters, "dwithin", room * FROM_WATER)[1]] = True
        wet &= is_wary
    standing = _standing(shapes, buildings[~wet[buildings]], is_wary)
    walled[buildings] = ~wet[buildings]
    walled[standing] = False
    others = np.flatnonzero(~is_building[numbers])
    if len(standing) and len(others):
        nearest, gaps = shapely.STRtree(shapes[standing]).query_nearest(
            shapes[others], margins.max() + 1e-6, return_distance=True, all_matches=False
        )
        walled[others[nearest[0]]] = gaps <= margins[others[nearest[0]]]
    found = np.zeros((2, len(things)), bool)
    found[:, numbers] = wet, walled
    return found[0], found[1]


def _standing(shapes: np.ndarray, buildings: Ints, is_wary: Mask) -> Ints:
    """The buildings that are left once each wary one has given way to those that it meets."""
    import shapely

    tree, waits = shapely.STRtree(shapes[buildings]), is_wary[buildings]
    is_out = np.zeros(len(buildings), bool)
    if waits.any():
        for at in waits.argsort(kind="stable").tolist():
            if not is_out[at]:
                met = tree.query(shapes[buildings[at]], "intersects")
                is_out[met[waits[met] & (met != at)]] = True
    return buildings[~is_out]


def cleared(things: list[Placement], file: LevelFile, road: Road, ponds: Ponds) -> list[Placement]:
    wary = np.array([keeps_clear(thing, file.keep_clear) for thing in things], bool)
    if not wary.any():
        return things
    wet, walled = obstructed(things, wary, road, waters_of(file, road, ponds))
    return list(compress(things, ~(wet | walled)))


def ashore(things: list[Placement], file: LevelFile, road: Road, land: Land) -> list[Placement]:
    """The sea's shore is known only once the land is built, so this comes after `cleared`."""
    if file.land.water is None:
        return things
    wary = [number for number, thing in enumerate(things) if keeps_clear(thing, file.keep_clear)]
    kept = np.ones(len(things), bool)
    if wary:
        kept[wary] = ~by_water([things[number] for number in wary], road, land)
    return list(compress(things, kept))

"""Whether a herd can cross the road ahead of the bikes, under either rules."""

import esper
import numpy as np

from components.animals import Herd
from components.ride import Bike
from components.values.habitat import OFF_ROAD, Going, Habitat
from components.values.route import Route
from components.values.spaces import Points, RoadPoints
from components.world import the
from systems.common.bike import distance_to
from systems.common.herds import GIVING_WAY
from systems.common.traffic import is_clear

LIKELIHOOD = 0.45
ROOM = 30.0  # metres that a bike must have to spare, once it has stopped
NOTICE = 60.0  # metres sooner than that, at which a herd decides
FURTHEST = 32.0  # metres from the road; from further, the bike would wait too long
CLEAR_OF_CORNER, CLEAR_OF_HERD = 12.0, 3.0
TROT = 1.7  # times its walk


def far_side(herd: Herd, places: Points, route: Route) -> tuple[Points, float, float] | None:
    """Where each would end up, and the stretch that they would block; None if they cannot cross."""
    points = np.array([route.on_segment(herd.segment, place) for place in places.tolist()])
    alongs, acrosses, span = points.real, np.abs(points.imag), route.segments[herd.segment].span
    half_width = max(route.half_width_on(herd.segment, along) for along in alongs.tolist())
    side, verge = np.sign(points.imag[0]), half_width + herd.girth + OFF_ROAD + 0.3
    is_beside = alongs.min() > CLEAR_OF_CORNER and alongs.max() < span - CLEAR_OF_CORNER
    if not is_beside or acrosses.max() > FURTHEST + verge or (np.sign(points.imag) != side).any():
        return None

    def at(across: np.ndarray | float) -> Points:
        return route.on_map(np.full(len(places), herd.segment), RoadPoints(alongs + 1j * side * across))[0]

    near, far = at(np.minimum(acrosses, verge)), at(-verge)
    ends = at(-verge - 1.5 - 0.35 * (acrosses.max() - acrosses))
    legs = (places, near, (Going.OPEN,)), (near, far, (Going.OPEN, Going.ROAD)), (far, ends, (Going.OPEN,))
    if np.abs(ends - herd.homes).max() > herd.roam:
        return None
    if any(
        (the(Habitat).walks(start, end, herd.girth, allowed).stopped_by >= 0).any()
        for start, end, allowed in legs
    ):
        return None
    start, margin = route.starts[herd.segment], herd.girth + CLEAR_OF_HERD
    return ends, float(start + alongs.min() - margin), float(start + alongs.max() + margin)


def room_needed(bike: Bike) -> float:
    return bike.speed**2 / (2 * GIVING_WAY) + ROOM


def can_stop(bike: Bike, route: Route, start: float, end: float) -> bool:
    return room_needed(bike) < distance_to(bike, route, start) < distance_to(bike, route, end)


def is_approached(herd: Herd, bike: Bike, route: Route) -> bool:
    """It is time for the herd to make up its mind."""
    along = route.on_segment(herd.segment, herd.home).real
    ahead = distance_to(bike, route, route.starts[herd.segment] + along)
    return bool(0 < ahead < room_needed(bike) + NOTICE + herd.roam)


def all_can_wait(bike: Bike, route: Route, start: float, end: float) -> bool:
    """That bike, any other that has still to pass, and the traffic."""
    coming = (
        each for _, each in esper.get_component(Bike) if each is bike or distance_to(each, route, end) > 0
    )
    return all(can_stop(each, route, start, end) for each in coming) and is_clear(start, end)

"""Move a racer that has been put back to where no other is, or is about to be. Replays depend on it.

Reads Chassis, Clock, Incidents, Land, Racer, Rival, Road, Roams, SceneryIndex, Sport and Vehicle; writes
Bike.
A rival who is queuing behind a parked player goes past them, since on a narrow road nothing else gets by.
"""

from collections.abc import Iterator

import esper

from components.level import Road
from components.race import BIKE_LENGTH, Racer, Rival
from components.ride import Bike, Clock, Incidents, Sport
from components.world import the
from systems.common.bike import distance_to, half_width_at, path_of, put_at
from systems.common.racers import is_parked
from systems.common.road_survey import survey
from systems.common.traffic import is_gap

STRIDE, STRIDES = 3.0, 40  # metres between the spots that are tried, and how many
ASIDE = 0.65  # of the half-width
ELBOW_ROOM = 1.0
NOTICE = 25  # steps that a bike coming up behind is given
QUEUE = 40.0  # metres behind a parked player, which hold a whole field


def spots(bike: Bike, road: Road, parked: list[Bike]) -> Iterator[tuple[float, float]]:
    """Each distance and across, best first. In traffic, it keeps to its lane's side."""
    distance, stride = bike.distance, -STRIDE
    gaps = [gap for each in parked if 0 <= (gap := distance_to(bike, road.route, each.distance)) < QUEUE]
    if gaps:
        distance, stride = distance + max(gaps) + 2 * STRIDE, STRIDE
    across, aside = bike.across, ASIDE * half_width_at(bike, road.route)
    sides = [side for side in (aside, -aside) if side * across > -1e-6]
    return ((distance + stride * number, at) for number in range(STRIDES) for at in (across, *sides))


def is_free(bike: Bike, others: list[Bike], road: Road) -> bool:
    for other in others:
        is_coming = 0 < bike.distance - other.distance < NOTICE * other.speed + BIKE_LENGTH + ELBOW_ROOM
        is_near = abs(bike.place - other.place) < BIKE_LENGTH + ELBOW_ROOM
        is_beside = abs(bike.across - other.across) > ELBOW_ROOM and abs(bike.heading - other.heading) < 0.3
        if (is_coming or is_near) and not is_beside:
            return False
    path = path_of(bike, road.route)
    things = survey(road, path - BIKE_LENGTH, path + BIKE_LENGTH)
    is_blocked = any(abs(bike.across - each.across) < each.radius + ELBOW_ROOM / 2 for each in things)
    return bike.on_route and not is_blocked and (not road.traffic or is_gap(path, road.traffic.lanes))


def rejoin(bike: Bike, others: list[Bike], parked: list[Bike], road: Road) -> None:
    first = bike.distance, bike.across
    for spot in spots(bike, road, parked):
        put_at(bike, road, *spot)
        if is_free(bike, others, road):
            return
    put_at(bike, road, *first)


class RejoinRace(esper.Processor):
    def process(self) -> None:
        racers = esper.get_components(Racer, Sport, Bike, Incidents)
        step = the(Clock).step
        put_back = [(entity, bike) for entity, (_, _, bike, each) in racers if each.put_back_step == step]
        for entity, bike in sorted(put_back):
            others = [other for _, (_, _, other, _) in racers if other is not bike]
            parked = [other for each, (_, _, other, _) in racers if is_parked(each) and other.on_route]
            rejoin(bike, others, parked if esper.has_component(entity, Rival) else [], the(Road))

"""Bring vehicles onto the road at the edges of the pacesetters' reach, and take them off beyond it.

Reads Bike, Chassis, Clock, Racer, Road, RoadBlocks and Sport; writes RightOfWay and Vehicle.
"""

from collections.abc import Iterator

import esper

from components.level import Road
from components.ride import Bike
from components.traffic import RightOfWay, Traffic, Vehicle
from components.values.numbers import toward
from components.world import the
from systems.common.bike import path_of
from systems.common.racers import pacesetters
from systems.common.vehicle_pool import (
    SLACK,
    WHETHER,
    enter,
    is_all_in_reach,
    luck_of,
    reach_round,
    take_spare,
)

PLAIN_VIEW = 200.0  # metres on the map; a winding road brings the edge of the reach this close
FADE_RATE = 1 / 60


def _edges(traffic: Traffic, bikes: list[Bike]) -> Iterator[tuple[int, int, float, float]]:
    """Each that is in no other's reach: its bike's rank, the way that is inward, its path and its speed."""
    route = traffic.lanes.route
    field = [(path_of(bike, route), bike.speed) for bike in bikes]
    field.sort(key=lambda each: traffic.lanes.ahead(0, each[0], 1))
    for number, (here, speed) in enumerate(field):
        for inward, edge in zip((1, -1), reach_round(traffic, here), strict=True):
            next_out = number - inward
            if len(field) > 1 and (route.loop or 0 <= next_out < len(field)):
                other, _ = field[next_out % len(field)]
                if traffic.lanes.ahead(here, other, -inward) < 2 * Traffic.REACH:
                    continue
            yield number, inward, edge, speed if abs(edge - here) > Traffic.REACH - 1 else 0.0


def _is_unseen(place: complex, bikes: list[Bike]) -> bool:
    return all(abs(place - bike.place) > PLAIN_VIEW for bike in bikes)


def _admit(traffic: Traffic, bikes: list[Bike]) -> None:
    """As many come in at each edge as would cross it, were the whole road as busy."""
    lanes = traffic.lanes
    density = traffic.per_km / 1000 / len(lanes.directions)
    for rank, inward, edge, edge_speed in _edges(traffic, bikes):
        for direction in lanes.directions:
            number = 8 * rank + 3 + 2 * inward + direction
            luck = luck_of(traffic, WHETHER, number) / density
            if luck > edge_speed + 1:  # no vehicle drives a metre a step
                continue
            if not (spare := take_spare(traffic, number)):
                continue
            speed = min(spare[1], lanes.speed_at(edge, direction))
            if _is_unseen(lanes.route.centre(edge), bikes) and luck < inward * (
                direction * speed - edge_speed
            ):
                enter(traffic, *spare, edge, direction)


class FlowTraffic(esper.Processor):
    def process(self) -> None:
        if not (traffic := the(Road).traffic):
            return
        bikes, lanes, route = pacesetters(), traffic.lanes, traffic.lanes.route
        paths = [path_of(bike, route) for bike in bikes]
        for _, (vehicle, way) in esper.get_components(Vehicle, RightOfWay):
            if not vehicle.direction:
                continue
            is_beyond = all(abs(lanes.between(here, vehicle.path)) > Traffic.REACH + SLACK for here in paths)
            is_leaving = is_beyond and not is_all_in_reach(traffic) and _is_unseen(vehicle.place, bikes)
            vehicle.presence = toward(vehicle.presence, 0.0 if is_leaving else 1.0, FADE_RATE)
            if not vehicle.presence or not (route.loop or 0 <= vehicle.path <= route.path_length):
                vehicle.direction, vehicle.presence, way.granted, way.waited = 0, 0.0, None, 0
        if not is_all_in_reach(traffic):
            _admit(traffic, bikes)

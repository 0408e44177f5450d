"""Bring vehicles onto the road at the edges of the bike's reach, and take them off beyond it.

Reads Bike, Chassis, Clock, Player, Road and RoadBlocks; writes RightOfWay and Vehicle.
"""

import cmath

import esper

from components.animals import RoadBlocks
from components.level import Road
from components.ride import Bike, Clock, Player
from components.traffic import Chassis, RightOfWay, Traffic, Vehicle
from components.values.chance import hashed
from components.values.numbers import toward
from components.world import the
from systems.common.bike import path_of
from systems.common.traffic import QUEUE_GAP, on_the_road, room_before, safe_speed

PLAIN_VIEW = 200.0  # metres on the map; a winding road brings the edge of the reach this close
CLEAR_OF_BIKE, CLEAR_OF_OTHERS = 50.0, 25.0
FADE_RATE = 1 / 60
SLACK = 30.0  # metres past the reach before one leaves, so that it does not come and go
TRIES = 8
WHICH, WHERE, WHETHER, CRUISE = range(4)


def _chance(traffic: Traffic, decision: int, number: int) -> float:
    return hashed(4 * traffic.seed + decision, number, the(Clock).step)


def _is_all_in_reach(traffic: Traffic) -> bool:
    route = traffic.lanes.route
    return route.loop and route.path_length < 2 * (Traffic.REACH + 2 * SLACK)


def _room_at(traffic: Traffic, path: float, direction: int) -> float:
    """Metres to the nearest thing that a newcomer would have to mind."""
    lanes = traffic.lanes
    if lanes.narrow_at(path, QUEUE_GAP) is not None:
        return 0.0
    others = (abs(lanes.between(path, each.path)) for each, _ in on_the_road() if each.direction == direction)
    herds = (room_before(lanes, path, direction, *stretch) for stretch in the(RoadBlocks).stretches)
    return min((Traffic.REACH, *others, *herds))


def _enter(traffic: Traffic, vehicle: Vehicle, cruise: float, path: float, direction: int) -> bool:
    lanes, room = traffic.lanes, _room_at(traffic, path, direction)
    if room < CLEAR_OF_OTHERS:
        return False
    room = min((room, *(gap for _, gap in lanes.narrows_ahead(path, direction))))
    vehicle.direction, vehicle.path, vehicle.cruise = direction, path, cruise
    vehicle.speed = min(cruise, lanes.speed_at(path, direction), safe_speed(room - QUEUE_GAP))
    vehicle.place, axis = lanes.pose(path, direction)
    vehicle.heading, vehicle.braking = cmath.phase(axis), False
    return True


def _spare(traffic: Traffic, number: int) -> tuple[Vehicle, float] | None:
    """One from the pool, and the speed that it would like."""
    pool = esper.get_components(Vehicle, Chassis)
    _, (vehicle, chassis) = pool[int(_chance(traffic, WHICH, number) * len(pool))]
    if vehicle.direction:
        spares = [parts for _, parts in pool if not parts[0].direction and parts[1] is chassis]
        if not spares:
            return None
        vehicle, chassis = spares[0]
    return vehicle, chassis.top_speed * (0.8 + 0.2 * _chance(traffic, CRUISE, number))


def _reach(traffic: Traffic, path: float) -> tuple[float, float]:
    route = traffic.lanes.route
    if route.loop:
        reach = route.path_length / 2 if _is_all_in_reach(traffic) else Traffic.REACH
        return path - reach, path + reach
    return max(path - Traffic.REACH, 0), min(path + Traffic.REACH, route.path_length)


def populate(traffic: Traffic, bike: Bike) -> None:
    """Fill the road round the bike afresh."""
    lanes, here = traffic.lanes, path_of(bike, traffic.lanes.route)
    for _, (vehicle, way) in esper.get_components(Vehicle, RightOfWay):
        vehicle.direction, vehicle.presence, way.granted, way.waited = 0, 0.0, None, 0
    start, end = _reach(traffic, here)
    count = int(traffic.per_km * (end - start) / 1000 + _chance(traffic, WHETHER, 0))
    for number in range(count):
        direction = lanes.directions[(number + 1) % len(lanes.directions)]
        for attempt in range(TRIES * number, TRIES * (number + 1)):
            path, spare = start + (end - start) * _chance(traffic, WHERE, attempt), _spare(traffic, attempt)
            if spare and abs(path - here) > CLEAR_OF_BIKE and _enter(traffic, *spare, path, direction):
                spare[0].presence = 1.0
                break


def _admit(traffic: Traffic, bike: Bike, here: float) -> None:
    """As many come in at each edge as would cross it, were the whole road as busy."""
    lanes = traffic.lanes
    density = traffic.per_km / 1000 / len(lanes.directions)
    for inward, edge in zip((1, -1), _reach(traffic, here), strict=True):
        edge_speed = bike.speed if abs(edge - here) > Traffic.REACH - 1 else 0.0
        for direction in lanes.directions:
            number = 3 + 2 * inward + direction
            luck = _chance(traffic, WHETHER, number) / density
            if luck > bike.speed + 1 or not (spare := _spare(traffic, number)):  # none drives a metre a step
                continue
            speed = min(spare[1], lanes.speed_at(edge, direction))
            is_far = abs(lanes.route.centre(edge) - bike.place) > PLAIN_VIEW
            if is_far and luck < inward * (direction * speed - edge_speed):
                _enter(traffic, *spare, edge, direction)


class FlowTraffic(esper.Processor):
    def set_up(self) -> None:
        if traffic := the(Road).traffic:
            populate(traffic, the(Bike))

    def process(self) -> None:
        if not (traffic := the(Road).traffic):
            return
        _, (_, bike) = esper.get_components(Player, Bike)[0]
        lanes, route = traffic.lanes, traffic.lanes.route
        here = path_of(bike, route)
        for _, (vehicle, way) in esper.get_components(Vehicle, RightOfWay):
            if not vehicle.direction:
                continue
            is_beyond = abs(lanes.between(here, vehicle.path)) > Traffic.REACH + SLACK
            is_leaving = (
                is_beyond and not _is_all_in_reach(traffic) and abs(vehicle.place - bike.place) > PLAIN_VIEW
            )
            vehicle.presence = toward(vehicle.presence, 0.0 if is_leaving else 1.0, FADE_RATE)
            if not vehicle.presence or not (route.loop or 0 <= vehicle.path <= route.path_length):
                vehicle.direction, vehicle.presence, way.granted, way.waited = 0, 0.0, None, 0
        if not _is_all_in_reach(traffic):
            _admit(traffic, bike, here)

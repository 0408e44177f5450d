"""How vehicles are taken from their pool and put on the road. Replays depend on these rules."""

import cmath

import esper

from components.animals import RoadBlocks
from components.ride import Bike, Clock
from components.traffic import Chassis, RightOfWay, Traffic, Vehicle
from components.values.chance import hashed
from components.world import the
from systems.common.bike import path_of
from systems.common.traffic import QUEUE_GAP, on_the_road, room_before, safe_speed

CLEAR_OF_BIKE, CLEAR_OF_OTHERS = 50.0, 25.0
SLACK = 30.0  # metres past the reach before one leaves, so that it does not come and go
WHICH, WHERE, WHETHER, CRUISE = range(4)


def luck_of(traffic: Traffic, decision: int, number: int) -> float:
    return hashed(4 * traffic.seed + decision, number, the(Clock).step)


def is_all_in_reach(traffic: Traffic) -> bool:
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


def enter(traffic: Traffic, vehicle: Vehicle, cruise: float, path: float, direction: int) -> bool:
    lanes, room = traffic.lanes, _room_at(traffic, path, direction)
    bikes = (path_of(bike, lanes.route) for _, (bike, _) in esper.get_components(Bike, RightOfWay))
    if room < CLEAR_OF_OTHERS or any(abs(lanes.between(path, each)) <= CLEAR_OF_BIKE for each in bikes):
        return False
    room = min((room, *(gap for _, gap in lanes.narrows_ahead(path, direction))))
    vehicle.direction, vehicle.path, vehicle.cruise = direction, path, cruise
    vehicle.speed = min(cruise, lanes.speed_at(path, direction), safe_speed(room - QUEUE_GAP))
    vehicle.place, axis = lanes.pose(path, direction)
    vehicle.heading, vehicle.braking = cmath.phase(axis), False
    return True


def take_spare(traffic: Traffic, number: int) -> tuple[Vehicle, float] | None:
    """One from the pool, and the speed that it would like. An assignment has no pool."""
    if not (pool := esper.get_components(Vehicle, Chassis)):
        return None
    _, (vehicle, chassis) = pool[int(luck_of(traffic, WHICH, number) * len(pool))]
    if vehicle.direction:
        spares = [parts for _, parts in pool if not parts[0].direction and parts[1] is chassis]
        if not spares:
            return None
        vehicle, chassis = spares[0]
    return vehicle, chassis.top_speed * (0.8 + 0.2 * luck_of(traffic, CRUISE, number))


def reach_round(traffic: Traffic, path: float) -> tuple[float, float]:
    route = traffic.lanes.route
    if route.loop:
        reach = route.path_length / 2 if is_all_in_reach(traffic) else Traffic.REACH
        return path - reach, path + reach
    return max(path - Traffic.REACH, 0), min(path + Traffic.REACH, route.path_length)

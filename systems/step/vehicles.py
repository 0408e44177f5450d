"""Drive each vehicle along its lane, no faster than it can stop for what is ahead.

Reads Bike, Chassis, Footing, RightOfWay, Road and RoadBlocks; writes Vehicle.
"""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import esper

from components.animals import RoadBlocks
from components.level import Road
from components.ride import Bike, Footing
from components.traffic import Chassis, RightOfWay, Vehicle
from components.values.lanes import HALF_WHEELBASE, Lanes
from components.world import the
from systems.common.bike import path_of, yaw_to_road
from systems.common.traffic import (
    BIKE_RADIUS,
    BRAKING,
    HARD_BRAKING,
    NOSE,
    QUEUE_GAP,
    clearance,
    is_in_lane,
    is_level_with,
    room_before,
    safe_speed,
)

SHORT_OF_HERD, SHORT_OF_NARROW = 2.0, 1.0
BRUSH = BIKE_RADIUS + 0.1
CREEP = 0.01  # any slower, it is standing on its brakes


class Riders(NamedTuple):
    """The bikes that the vehicles going one way have to mind."""

    in_lane: list[tuple[float, float]]
    """The path of each, and its speed away from them."""
    every: list[tuple[Bike, Footing]]


def riders_for(direction: int, lanes: Lanes) -> Riders:
    every = [(bike, footing) for _, (bike, footing, _) in esper.get_components(Bike, Footing, RightOfWay)]
    in_lane = []
    for bike, _ in every:
        if is_in_lane(bike, lanes, direction):
            askew = yaw_to_road(bike, lanes.route)
            in_lane.append((path_of(bike, lanes.route), direction * bike.speed * math.cos(askew)))
    return Riders(in_lane, every)


def _for_bikes(vehicle: Vehicle, riders: Riders, lanes: Lanes) -> Iterator[float]:
    for path, away in riders.in_lane:
        if (gap := lanes.ahead(vehicle.path, path, vehicle.direction)) >= 0:
            yield safe_speed(gap - QUEUE_GAP, away) if away >= 0 else safe_speed((gap - QUEUE_GAP) / 2)


def _stops(
    vehicle: Vehicle, leader: Vehicle | None, way: RightOfWay, lanes: Lanes
) -> Iterator[tuple[float, float]]:
    """What it must never run into: the metres to each, and its speed."""
    yield way.room - SHORT_OF_NARROW, 0.0
    if leader:
        yield lanes.ahead(vehicle.path, leader.path, vehicle.direction) - QUEUE_GAP, leader.speed
    for stretch in the(RoadBlocks).stretches:
        if (room := room_before(lanes, vehicle.path, vehicle.direction, *stretch)) >= 0:
            yield room - SHORT_OF_HERD, 0.0


def _would_touch(vehicle: Vehicle, chassis: Chassis, place: complex, heading: float, bike: Bike) -> bool:
    before = clearance(bike.place, vehicle.place, vehicle.heading, chassis)
    return clearance(bike.place, place, heading, chassis) < min(BRUSH, before)


def drive(
    vehicle: Vehicle, chassis: Chassis, way: RightOfWay, leader: Vehicle | None, riders: Riders, lanes: Lanes
) -> None:
    stops, direction = list(_stops(vehicle, leader, way, lanes)), vehicle.direction
    wanted = min(
        vehicle.cruise,
        vehicle.speed + chassis.acceleration,
        lanes.speed_at(vehicle.path + direction * vehicle.speed, direction),
        *(safe_speed(*stop) for stop in stops),
        *_for_bikes(vehicle, riders, lanes),
    )
    speed = min(max(wanted, vehicle.speed - HARD_BRAKING), *(max(room, 0) for room, _ in stops))
    if speed:
        path = vehicle.path + direction * speed
        place, axis = lanes.pose(path, direction)
        if (stretch := abs(axis) / (2 * HALF_WHEELBASE)) > 1.001:  # the outside of a bend is longer
            path = vehicle.path + direction * speed / stretch
            place, axis = lanes.pose(path, direction)
        heading = cmath.phase(axis)
        if any(
            _would_touch(vehicle, chassis, place, heading, bike)
            and is_level_with(vehicle, footing.elevation, the(Road))
            for bike, footing in riders.every
            if abs(bike.place - place) <= 2 * NOSE
        ):
            speed = 0.0
        else:
            vehicle.path, vehicle.place, vehicle.heading = path, place, heading
    # Once lit, the lamps stay so while it slows, or they would flicker.
    vehicle.braking = (
        speed < vehicle.speed - BRAKING / 4 or (vehicle.braking and speed < vehicle.speed) or speed < CREEP
    )
    vehicle.speed = speed


class DriveVehicles(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.traffic:
            return
        lanes, pool = road.traffic.lanes, esper.get_components(Vehicle, Chassis, RightOfWay)
        for direction in lanes.directions:
            queue = [parts for _, parts in pool if parts[0].direction == direction]
            queue.sort(key=lambda parts: -lanes.ahead(0, parts[0].path, parts[0].direction))
            leader = queue[-1][0] if lanes.route.loop and len(queue) > 1 else None
            riders = riders_for(direction, lanes)
            for vehicle, chassis, way in queue:
                drive(vehicle, chassis, way, leader, riders, lanes)
                leader = vehicle

"""What the traffic's systems share. Replays depend on these rules."""

import cmath
import math
from collections.abc import Iterator

import esper

from components.level import Road
from components.ride import Bike
from components.traffic import Chassis, Vehicle
from components.values.lanes import Lanes
from components.values.numbers import METRES_A_SECOND_SQUARED
from components.world import the
from systems.common.bike import path_of

BRAKING = 2.5 * METRES_A_SECOND_SQUARED  # as planned; a bike can still do this down the steepest gravel
HARD_BRAKING = 7 * METRES_A_SECOND_SQUARED
REACTION = 15  # steps
QUEUE_GAP = 8.0  # metres from middle to middle
GAP_AHEAD = 6.0  # the same, from a bike that is put back
NOSE = 3.0  # metres from a vehicle's middle, with a little to spare
IN_LANE = 1.35  # metres from a lane's middle within which a bike is in its way
BIKE_RADIUS = 0.25
HEADROOM = 2.5  # a bike that is further above or below a vehicle is on another level


def on_the_road() -> list[tuple[Vehicle, Chassis]]:
    return [
        (vehicle, chassis)
        for _, (vehicle, chassis) in esper.get_components(Vehicle, Chassis)
        if vehicle.direction
    ]


def safe_speed(room: float, leader_speed: float = 0.0) -> float:
    """The speed from which to stop within so many metres, and whatever the leader needs to stop in."""
    lag = BRAKING * REACTION
    reach = room + leader_speed**2 / (2 * HARD_BRAKING)
    return math.sqrt(lag**2 + 2 * BRAKING * reach) - lag if reach > 0 else 0.0


def stopping_distance(speed: float) -> float:
    return speed * REACTION + speed**2 / (2 * BRAKING)


def is_in_lane(bike: Bike, lanes: Lanes, direction: int) -> bool:
    offset = lanes.offset_at(path_of(bike, lanes.route))
    return abs(bike.across - direction * offset) < IN_LANE and not bike.off_level


def room_before(lanes: Lanes, path: float, direction: int, start: float, end: float) -> float:
    """Metres from a vehicle's nose to a stretch of the lap: negative within it, and endless once past."""
    first, last = lanes.route.path_at(start) - NOSE, lanes.route.path_at(end) + NOSE
    to_exit = lanes.ahead(path, last if direction > 0 else first, direction)
    return to_exit - (last - first) if to_exit >= 0 else math.inf


def is_clear(start: float, end: float) -> bool:
    """Whether every vehicle can still stop short of this stretch of the lap. One that is in it cannot."""
    traffic = the(Road).traffic
    return not traffic or all(
        room_before(traffic.lanes, vehicle.path, vehicle.direction, start, end)
        >= vehicle.speed**2 / (2 * BRAKING)
        for vehicle, _ in on_the_road()
    )


def is_gap(path: float, lanes: Lanes) -> bool:
    """Whether a bike can be stood in its lane there."""
    narrow = lanes.narrow_at(path)
    for vehicle, _ in on_the_road():
        needed = QUEUE_GAP + vehicle.speed**2 / (2 * HARD_BRAKING)
        if vehicle.direction > 0 and -needed < lanes.between(path, vehicle.path) < GAP_AHEAD:
            return False
        if narrow is not None and (other := lanes.narrow_at(vehicle.path, QUEUE_GAP / 2)) is not None:
            is_followed = (
                other == narrow and vehicle.direction > 0 and not lanes.narrows[narrow].one_at_a_time
            )
            if lanes.narrows[other].junction == lanes.narrows[narrow].junction and not is_followed:
                return False
    return True


def clearance(place: complex, middle: complex, heading: float, chassis: Chassis) -> float:
    """Metres from a place to the sides or ends of a vehicle; negative within it."""
    seen = (place - middle) * cmath.rect(1, -heading)
    return max(abs(seen.real) - chassis.half_length, abs(seen.imag) - chassis.half_width)


def is_level_with(vehicle: Vehicle, elevation: float, road: Road) -> bool:
    return abs(road.profile.at(vehicle.path)[0] - elevation) < HEADROOM


def vehicle_hits(start: complex, end: complex, elevation: float, road: Road) -> Iterator[float]:
    """How far it is from the start to each vehicle that a bike meets on its way to the end."""
    length = abs(end - start)
    for vehicle, chassis in on_the_road():
        if abs(vehicle.place - start) > length + 2 * NOSE or not is_level_with(vehicle, elevation, road):
            continue
        turn = cmath.rect(1, -vehicle.heading)
        at, run = (start - vehicle.place) * turn, (end - start) * turn
        enters, leaves = -math.inf, math.inf
        for origin, way, half in (
            (at.real, run.real, chassis.half_length),
            (at.imag, run.imag, chassis.half_width),
        ):
            near, far = sorted((side * (half + BIKE_RADIUS) - origin) / (way or 1e-12) for side in (-1, 1))
            enters, leaves = max(enters, near), min(leaves, far)
        if 0 <= enters <= min(leaves, 1):
            yield enters * length

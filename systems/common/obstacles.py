"""What a rival sees in their way, measured along the road and across it. Speeds are metres a step."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import esper

from components.level import Road
from components.race import BIKE_LENGTH, Obstructions, Racer, Tactics
from components.ride import Bike, Sport
from components.values.lanes import Lanes
from components.values.numbers import toward
from components.values.route import Route
from components.world import the
from systems.common.awake_animals import agendas, animals_of
from systems.common.bike import distance_to, path_of, yaw_to_road
from systems.common.racers import is_parked
from systems.common.traffic import IN_LANE, on_the_road

LEAST_SIGHT, SIGHT_STEPS = 40.0, 150  # they look this many metres ahead, and as far again as in that time
BEHIND, AHEAD = 16.0, 30.0  # metres within which they mind another bike
CATCHING = 150  # steps; they also mind one that they would be that near to by then
# Metres that they leave between their wheels and the side of each.
PAST_BIKE, PAST_VEHICLE, PAST_THING, PAST_ANIMAL = 0.95, 0.5, 0.4, 1.3
SWING = 3.0  # metres by which a vehicle widens, for each radian a metre of bend
NOTICE = 20  # steps by which they foresee that a vehicle will take up a Narrow
HERD_STEPS = 45  # to spare, in getting past before a herd


class ObstacleSort(Enum):
    BIKE = auto()
    VEHICLE = auto()
    ONCOMING = auto()
    ANIMAL = auto()
    THING = auto()


class Obstacle(NamedTuple):
    sort: ObstacleSort
    gap: float
    """From the rival's nose to its near end. It is below 0 once they overlap."""
    length: float
    """How much further they must go to be clear of it."""
    across: float
    reach: float
    """Metres either side of its `across` that they must keep out of."""
    speed: float = 0.0
    """The way that the race goes."""
    groove: int | None = None
    """A rival's."""
    is_parked: bool = False


def sight(speed: float) -> float:
    return LEAST_SIGHT + SIGHT_STEPS * speed


def between(route: Route, path: float, other: float) -> float:
    """The shorter way; negative is back."""
    return math.remainder(other - path, route.path_length) if route.loop else other - path


def sections_between(route: Route, start: float, end: float) -> range | list[int]:
    """The numbers of the Obstructions' sections that those paths span."""
    length, section = route.path_length, Obstructions.SECTION
    if not route.loop:
        return range(int(max(start, 0) // section), int(min(end, length) // section) + 1)
    start, end = start % length, start % length + min(end - start, length)
    this_lap = range(int(start // section), int(min(end, length) // section) + 1)
    return this_lap if end < length else sorted({*this_lap, *range(int((end - length) // section) + 1)})


def _bikes(own: Bike, path: float, route: Route) -> Iterator[Obstacle]:
    for entity, (_, _, bike) in esper.get_components(Racer, Sport, Bike):
        ahead = between(route, path, path_of(bike, route))
        is_near = -BEHIND < ahead < AHEAD + CATCHING * max(own.speed - bike.speed, 0)
        if bike is own or bike.off_level or not is_near:
            continue
        ahead = math.copysign(min(abs(ahead), abs(bike.place - own.place)), ahead)  # inside a bend it is less
        tactics = esper.try_component(entity, Tactics)
        yield Obstacle(
            ObstacleSort.BIKE,
            ahead - BIKE_LENGTH,
            2 * BIKE_LENGTH,
            bike.across,
            PAST_BIKE,
            bike.speed * math.cos(yaw_to_road(bike, route)),
            tactics.groove if tactics and bike.speed else None,
            not bike.speed and is_parked(entity),
        )


def _vehicles(path: float, speed: float, lanes: Lanes) -> Iterator[Obstacle]:
    route = lanes.route
    for vehicle, chassis in on_the_road():
        ahead, way = lanes.between(path, vehicle.path), vehicle.direction
        if -chassis.half_length - BIKE_LENGTH - 1 < ahead < sight(speed) * (1 if way > 0 else 2):
            _, number, _ = route.leg_at(route.distance_near(vehicle.path))
            swing = SWING * abs(route.legs[number].curvature)
            soon = vehicle.speed * NOTICE
            narrow = lanes.narrow_at(vehicle.path + soon, chassis.half_length + soon) if way > 0 else None
            is_squeezed = narrow is not None
            reach = chassis.half_width + PAST_VEHICLE + swing + is_squeezed
            yield Obstacle(
                ObstacleSort.VEHICLE if way > 0 else ObstacleSort.ONCOMING,
                ahead - chassis.half_length,
                2 * chassis.half_length + BIKE_LENGTH + 1,
                way * lanes.offset_at(vehicle.path),
                reach if way > 0 else max(reach, IN_LANE + 0.1),  # or it would stop for them
                way * vehicle.speed,
            )


def _animals(bike: Bike, route: Route) -> Iterator[Obstacle]:
    """Each of a crossing herd takes up as much road as it will have walked by the time they are past."""
    for herd, agenda in agendas():
        if not agenda.crossing:
            continue
        start, end = agenda.crossing
        to_end = distance_to(bike, route, end)
        if not 0 < to_end < sight(bike.speed) + end - start:
            continue
        to_start, steps = to_end - (end - start), to_end / max(0.7 * bike.speed, 0.1) + HERD_STEPS
        for _, _, errand, _ in animals_of(herd):
            (path, across), (_, bound) = (route.locate(each, start) for each in (errand.place, errand.end))
            later = toward(across, bound, errand.pace * steps)
            middle, reach = (across + later) / 2, abs(later - across) / 2 + herd.girth + PAST_ANIMAL
            ahead = between(route, path_of(bike, route), path)
            if ahead > -herd.girth and abs(middle) - reach < route.half_widths.at(path):
                gap = to_start if to_start > 0 else ahead - herd.girth
                yield Obstacle(ObstacleSort.ANIMAL, gap, ahead + herd.girth - gap, middle, reach)


def _things(path: float, speed: float, route: Route) -> Iterator[Obstacle]:
    for section in the(Obstructions).sections.values():
        for at, across, radius in section:
            if -radius - 1 < (ahead := between(route, path, at)) < sight(speed):
                length, reach = 2 * radius + 1, radius + PAST_THING
                yield Obstacle(ObstacleSort.THING, ahead - radius, length, across, reach)


def obstacles_for(bike: Bike, road: Road) -> list[Obstacle]:
    route, path = road.route, path_of(bike, road.route)
    found = [*_bikes(bike, path, route), *_things(path, bike.speed, route), *_animals(bike, route)]
    if road.traffic:
        found += _vehicles(path, bike.speed, road.traffic.lanes)
    return found

"""How an animal picks its way among others, and over the ground that it may tread."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from components.values.habitat import Habitat
from systems.common.awake_animals import AwakeAnimal

LOOKS_AHEAD, FORESIGHT = 1.0, 12  # it looks so many metres ahead, and as far again as in so many steps
CLEARANCE = 0.15  # metres that it leaves round another
JOSTLING = 0.85  # of their two rooms: nearer than this, two never come
WHISKERS = 0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5  # radians off its way, tried in turn


class Neighbour(NamedTuple):
    offset: complex
    reach: float
    """The two rooms together."""
    velocity: complex


def would_tread(animal: AwakeAnimal, place: complex, habitat: Habitat) -> bool:
    """By the quick and cautious test, which keeps it a little way off the ground that it may not tread."""
    _, physique, errand, _ = animal
    return abs(place - physique.home) <= errand.leash and habitat.allows(place, physique.girth, errand.goings)


def may_step(animal: AwakeAnimal, place: complex, habitat: Habitat) -> bool:
    """By the exact test. One that was placed where it cannot stand may walk out."""
    if would_tread(animal, place, habitat):
        return True
    _, physique, errand, _ = animal
    here, there = habitat.ground(np.array([errand.place, place]), physique.girth).tolist()
    return abs(place - physique.home) <= errand.leash and (there in errand.goings or there == here)


def _round_others(way: complex, speed: float, neighbours: list[Neighbour]) -> float:
    """The heading that just clears the nearest who is in that way, and is not going along it too."""
    left, heading = cmath.polar(way)
    swerve, nearest = 0.0, left
    for offset, reach, velocity in neighbours:
        seen = offset * left / way
        is_in_way = 0 < seen.real < nearest and abs(seen.imag) < reach < abs(way - offset)
        if is_in_way and (velocity * left / way).real <= speed / 2:
            gap, bearing = cmath.polar(seen)
            nearest = seen.real
            swerve = bearing - math.copysign(math.asin(min((reach + CLEARANCE) / gap, 1)), bearing)
    return heading + swerve


def course_for(animal: AwakeAnimal, way: complex, neighbours: list[Neighbour], habitat: Habitat) -> float:
    heading = _round_others(way, animal.errand.pace, neighbours)
    ahead = min(abs(way), LOOKS_AHEAD + FORESIGHT * animal.conduct.speed)
    for whisker in WHISKERS:
        if would_tread(animal, animal.errand.place + cmath.rect(ahead, heading + whisker), habitat):
            return heading + whisker
    return heading


def safe_speed(facing: complex, neighbours: list[Neighbour]) -> float:
    """At which it could still stop short of each."""
    most = math.inf
    for offset, reach, velocity in neighbours:
        if (closing := (offset / facing).real) > 0:
            gap = abs(offset)
            leaving = max((velocity * offset.conjugate()).real, 0)
            most = min(most, (gap * max(gap - reach, 0) / 6 + leaving) / closing)
    return most


def jostles(stride: complex, neighbours: list[Neighbour]) -> bool:
    """Two that were placed too near may still part."""
    return any(abs(offset - stride) < min(JOSTLING * reach, abs(offset)) for offset, reach, _ in neighbours)

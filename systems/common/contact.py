"""Where two racing bikes meet, and how each is moved by it. Replays depend on these rules.

Each is a rod from just behind its nose to just before its tail. They touch when the rods come near.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import esper

from components.level import Road
from components.race import BIKE_LENGTH, Racer
from components.ride import Bike, Controls, Footing, Incidents, LastStep, Sport
from components.values.numbers import TOP_SPEED, clamp
from systems.common.bike import follow_legs, settle

TIP = 0.3  # metres from each end of the bike to its rod
ROD = BIKE_LENGTH - 2 * TIP
STRIDE = 0.2  # metres of closing between the moments of a step that are tried
NEAR = BIKE_LENGTH + 2 * TOP_SPEED + 1
HEADROOM = 2.5  # a bike that is further above or below another is on another level


class Mover(NamedTuple):
    racer: Racer
    bike: Bike
    start: complex
    """Where it began this step, unless it has been put back since."""

    @property
    def move(self) -> complex:
        return self.bike.place - self.start


class Touch(NamedTuple):
    share: float
    """Of the step, that passed before it."""
    toward: complex
    """One metre, from the first bike toward the second."""


def near_pairs(step: int) -> Iterator[tuple[Mover, Mover]]:
    """In an order that no rewind changes."""

    def mover(entity: int, racer: Racer, bike: Bike) -> Mover:
        has_jumped = esper.component_for_entity(entity, Incidents).put_back_step == step
        is_put_back = has_jumped or esper.component_for_entity(entity, Controls).put_back
        return Mover(
            racer, bike, bike.place if is_put_back else esper.component_for_entity(entity, LastStep).place
        )

    racers = sorted(
        (entity, racer, bike) for entity, (racer, _, bike) in esper.get_components(Racer, Sport, Bike)
    )
    for first, second in combinations(racers, 2):
        if abs(first[2].place - second[2].place) < NEAR:
            one, other = (esper.component_for_entity(each[0], Footing).elevation for each in (first, second))
            if abs(one - other) < HEADROOM:
                yield mover(*first), mover(*second)


def _to_rod(point: complex, front: complex, facing: complex) -> complex:
    return front - facing * clamp(((front - point) / facing).real, 0, ROD) - point


def gap_between(apart: complex, facing: complex, other_facing: complex) -> complex:
    """The shortest way from one bike's rod to another's, whose nose is so far from its own."""
    front, other = -TIP * facing, apart - TIP * other_facing
    return min(
        _to_rod(front, other, other_facing),
        _to_rod(front - ROD * facing, other, other_facing),
        -_to_rod(other, front, facing),
        -_to_rod(other - ROD * other_facing, front, facing),
        key=abs,
    )


def first_touch(one: Mover, other: Mover, width: float) -> Touch | None:
    """When the rods first close to within that width. Two that are nearer already may always part."""
    apart, closing = other.start - one.start, other.move - one.move
    if abs(apart) > BIKE_LENGTH + width + abs(closing):
        return None
    facings = cmath.rect(1, one.bike.heading), cmath.rect(1, other.bike.heading)
    before, moments = gap_between(apart, *facings), math.ceil(abs(closing) / STRIDE)
    for moment in range(moments):
        gap = gap_between(apart + closing * (moment + 1) / moments, *facings)
        if abs(gap) < min(width, abs(before) - 1e-9):
            share = max(abs(before) - width, 0) / (abs(before) - abs(gap))
            return Touch((moment + share) / moments, before / abs(before))
        before = gap
    return None


def along(vector: complex, direction: complex) -> float:
    return (vector * direction.conjugate()).real


def shift(bike: Bike, by: complex, road: Road) -> None:
    local = by * cmath.rect(1, -road.route.legs[bike.leg].bearing)
    bike.x, bike.y = bike.x + local.real, bike.y + local.imag
    follow_legs(bike, road.route)
    settle(bike, road)

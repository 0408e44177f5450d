"""Where two racing bikes meet, and how each is moved by it. Replays depend on these rules.

Each is a rod from just behind its nose to just before its tail. They touch when the rods come near.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

import esper

from components.level import Road
from components.race import BIKE_LENGTH, Racer
from components.ride import Bike, Controls, Footing, Incidents, LastStep, Sport
from components.values.numbers import TOP_SPEED, clamp, wrapped
from systems.common.bike import follow_legs, settle

TIP = 0.3  # metres from each end of the bike to its rod
ROD = BIKE_LENGTH - 2 * TIP
STRIDE = 0.2  # metres of closing between the moments of a step that are tried
NEAR = BIKE_LENGTH + 2 * TOP_SPEED + 1
HEADROOM = 2.5  # a bike that is further above or below another is on another level


class SweptBike(NamedTuple):
    """A bike, all through the step that it has just moved in."""

    racer: Racer
    bike: Bike
    start: complex
    start_heading: float
    """How it began this step, unless it has been put back since."""

    @property
    def turn(self) -> float:
        return wrapped(self.bike.heading - self.start_heading)

    def facing(self, share: float) -> complex:
        return cmath.rect(1, self.start_heading + share * self.turn)

    @property
    def move(self) -> complex:
        return self.bike.place - self.start


class Touch(NamedTuple):
    share: float
    """Of the step, that passed before it."""
    toward: complex
    """One metre, from the first bike toward the second."""


def _swept(entity: int, racer: Racer, bike: Bike, step: int) -> SweptBike:
    last = esper.component_for_entity(entity, LastStep)
    is_put_back = esper.component_for_entity(entity, Controls).put_back
    if is_put_back or esper.component_for_entity(entity, Incidents).put_back_step == step:
        return SweptBike(racer, bike, bike.place, bike.heading)
    return SweptBike(racer, bike, last.place, last.heading)


def near_pairs(step: int) -> Iterator[tuple[SweptBike, SweptBike]]:
    """In an order that no rewind changes."""
    racers = sorted(esper.get_components(Racer, Sport, Bike), key=itemgetter(0))
    for (first, (racer, _, bike)), (second, (other_racer, _, other)) in combinations(racers, 2):
        if abs(bike.place - other.place) < NEAR:
            low, high = (esper.component_for_entity(each, Footing).elevation for each in (first, second))
            if abs(high - low) < HEADROOM:
                yield _swept(first, racer, bike, step), _swept(second, other_racer, other, step)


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


def first_touch(one: SweptBike, other: SweptBike, width: float) -> Touch | None:
    """When the rods first close to within that width. Two that are nearer already may always part."""
    apart, closing = other.start - one.start, other.move - one.move
    if abs(apart) > BIKE_LENGTH + width + abs(closing):
        return None
    before = gap_between(apart, one.facing(0), other.facing(0))
    sweep = abs(closing) + BIKE_LENGTH * (abs(one.turn) + abs(other.turn))
    moments = math.ceil(sweep / STRIDE) if abs(before) < width + sweep else 0
    for moment in range(moments):
        share = (moment + 1) / moments
        gap = gap_between(apart + closing * share, one.facing(share), other.facing(share))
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

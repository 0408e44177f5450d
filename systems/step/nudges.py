"""Nudge racing bikes that touch: each is eased aside or slowed, and neither falls or gains speed.

Reads Clock, Controls, Footing, Incidents, LastStep, Road and Sport; writes Bike and Racer.
It comes before collisions, so that no bike is nudged through anything. Replays depend on it.
"""

import cmath
import math

import esper

from components.level import Road
from components.ride import Bike, Clock
from components.values.numbers import METRES_A_SECOND, clamp
from components.world import the
from systems.common.bike import half_width_at
from systems.common.contact import SweptBike, Touch, along, first_touch, near_pairs, shift

WIDTH = 0.75  # metres between two bikes' middles, as their handlebars meet
SHOVED_ON = 0.3  # a push that is more nearly forward than this does not move a bike
DEFLECTION, WIDEST_DEFLECTION = 1.0 * METRES_A_SECOND, 0.04  # the most that it veers, and in radians
GLANCE, GLANCE_SHARE = 0.04, 0.3  # metres aside in a step that each slips, and as a share of its speed
RUBBING = 0.004  # of its speed, that each loses in a step
EDGE_MARGIN = 0.25  # metres from the edge, within which no bike is pushed further out


def gives(bike: Bike, push: complex, road: Road) -> bool:
    """Whether it yields to a push of one metre that way."""
    seen = push * cmath.rect(1, -bike.heading)
    is_at_edge = abs(bike.across) > half_width_at(bike, road.route) - EDGE_MARGIN
    is_outward = seen.imag * math.copysign(1, bike.across) > 0.5
    return bool(bike.speed) and seen.real < SHOVED_ON and not (is_at_edge and is_outward)


def yield_to(bike: Bike, push: complex, touch: Touch, road: Road) -> None:
    """`push` is the velocity that the touch takes from it, or gives it sideways."""
    seen = push * cmath.rect(1, -bike.heading)
    most = min(DEFLECTION / bike.speed, WIDEST_DEFLECTION)
    bike.yaw += clamp(seen.imag / bike.speed, -most, most)
    # It never quite stops, since collisions are not tried for a bike that has.
    bike.speed = max((bike.speed + min(seen.real, 0)) * (1 - RUBBING), 1e-6)
    shift(bike, push * (1 - touch.share), road)


def glance_off(one: Bike, other: Bike, road: Road) -> None:
    """Even nose to tail, they slip aside, so that a quicker bike gets by in the end."""
    right = cmath.rect(1, one.heading) * 1j
    side = math.copysign(1, along(other.place - one.place, right))
    for bike, way in (one, -side * right), (other, side * right):
        if gives(bike, way, road):
            shift(bike, way * min(GLANCE, GLANCE_SHARE * bike.speed), road)


def nudge(one: SweptBike, other: SweptBike, touch: Touch, road: Road, step: int) -> None:
    closing = max(along(one.move - other.move, touch.toward), 0)
    pushes = (one.bike, -touch.toward), (other.bike, touch.toward)
    yielding = [(bike, way) for bike, way in pushes if gives(bike, way, road)]
    for bike, way in yielding:
        yield_to(bike, way * closing / len(yielding), touch, road)
    glance_off(one.bike, other.bike, road)
    for racer in one.racer, other.racer:
        racer.touched_at, racer.touch_speed = step, closing


class NudgeBikes(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for one, other in near_pairs(step):
            if touch := first_touch(one, other, WIDTH):
                nudge(one, other, touch, the(Road), step)

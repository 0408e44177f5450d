"""The bend that the player needs to know about."""

import math
from bisect import bisect_right
from typing import NamedTuple

from components.level import Road
from components.ride import Bike
from components.values.pace import PLANNED_BRAKING, TOP_SPEED

LOOK_AHEAD = 260.0  # metres: braking from top speed to a crawl, and two seconds before that
MIN_TURN = math.radians(3)
REACTION_STEPS = 15
TOLERANCE = 1.1  # of the safe speed


class BendWarning(NamedTuple):
    turn: float
    is_curve: bool
    gap: float
    """Metres to its start; 0 once in it."""
    safe_speed: float
    brake_now: bool


def next_bend(road: Road, bike: Bike) -> BendWarning | None:
    """The nearest bend, unless it is already time to brake for a slower one beyond it."""
    route, count = road.route, len(road.route.segments)
    here = bike.distance % route.length if route.loop else bike.distance
    first = max(bisect_right(route.starts, here) - 1, 0)
    warnings = []
    for onward in range(first, first + count if route.loop else count):
        laps, number = divmod(onward, count)
        segment = route.segments[number]
        gap = laps * route.length + route.starts[number] + segment.length - here
        if gap > LOOK_AHEAD:
            break
        safe = road.pace.through_bend(number) if segment.turn else TOP_SPEED
        if abs(segment.turn) >= MIN_TURN or safe < TOP_SPEED:
            needed = (bike.speed**2 - safe**2) / (2 * PLANNED_BRAKING) + REACTION_STEPS * bike.speed
            late = bike.speed > TOLERANCE * safe and gap < needed
            warnings.append(BendWarning(segment.turn, bool(segment.radius), max(gap, 0), safe, late))
    pressing = [warning for warning in warnings if warning.brake_now]
    return min(pressing, key=lambda warning: warning.safe_speed, default=warnings[0] if warnings else None)

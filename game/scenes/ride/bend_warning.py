"""The bend that the player needs to know about."""

import cmath
import math
from bisect import bisect_right
from typing import NamedTuple

from components.level import Road
from components.ride import Bike, Handling
from components.values.numbers import TOP_SPEED
from components.values.racing_line import Speeds
from components.values.surface import ASPHALT
from systems.common.bike import path_of
from systems.common.classic_pace import PLANNED_BRAKING
from systems.common.plans import bend_spans, classic_pace, sport_pace
from systems.common.sport_pace import CAREFUL

LOOK_AHEAD = 260.0  # metres: braking from top speed to a crawl, and two seconds before that
MIN_TURN = math.radians(3)
REACTION_STEPS = 15
TOLERANCE = 1.1  # of the safe speed
SPORT_LOOK_AHEAD, SPORT_REACTION_STEPS, SPORT_TOLERANCE = 520.0, 8, 1.03
WRONG_WAY, WAY_SPAN = math.radians(100), 3.0  # from the road's own way, over so many metres of it


class BendWarning(NamedTuple):
    turn: float
    is_curve: bool
    gap: float
    """Metres to its start; 0 once in it."""
    safe_speed: float
    brake_now: bool


def faces_wrong_way(road: Road, bike: Bike) -> bool:
    """Against the road both where it is and just ahead, since a corner turns the road all at once."""
    path, facing = path_of(bike, road.route), cmath.rect(1, -bike.heading)
    behind, here, ahead = (road.route.centre(path + metres) for metres in (-WAY_SPAN, 0, WAY_SPAN))
    return all(abs(cmath.phase(way * facing)) > WRONG_WAY for way in (here - behind, ahead - here) if way)


def _sport_warning(road: Road, bike: Bike, number: int, gap: float) -> BendWarning | None:
    """Its speed is the autopilot's, and it says to brake where the autopilot would, less a reaction time."""
    route, plan, segment = road.route, sport_pace(road), road.route.segments[number]
    safe = plan.slowest(*bend_spans(road)[number]) if segment.turn else TOP_SPEED
    if abs(segment.turn) < MIN_TURN and safe >= TOP_SPEED:
        return None
    soon = path_of(bike, route) + SPORT_REACTION_STEPS * bike.speed
    allowed = min(plan.at(soon), plan.at(path_of(bike, route)))
    late = bike.speed > SPORT_TOLERANCE * max(allowed, safe) and allowed >= safe - 1e-9
    return BendWarning(segment.turn, bool(segment.radius), max(gap, 0), safe, late)


def is_within(pace: Speeds | None, road: Road, bike: Bike) -> bool:
    """Whether the bike is no faster than a medal needs, whatever the sign's own speed is."""
    return pace is not None and bike.speed <= SPORT_TOLERANCE * pace.at(path_of(bike, road.route))


def _classic_warning(road: Road, bike: Bike, number: int, gap: float) -> BendWarning | None:
    segment = road.route.segments[number]
    safe = classic_pace(road).through_bend(number) if segment.turn else TOP_SPEED
    if abs(segment.turn) < MIN_TURN and safe >= TOP_SPEED:
        return None
    needed = (bike.speed**2 - safe**2) / (2 * PLANNED_BRAKING) + REACTION_STEPS * bike.speed
    late = bike.speed > TOLERANCE * safe and gap < needed
    return BendWarning(segment.turn, bool(segment.radius), max(gap, 0), safe, late)


def next_bend(road: Road, bike: Bike, handling: Handling = Handling.CLASSIC) -> BendWarning | None:
    """The nearest bend, unless it is already time to brake for a slower one beyond it."""
    if faces_wrong_way(road, bike):
        return None
    route, count = road.route, len(road.route.segments)
    here = bike.distance % route.length if route.loop else bike.distance
    first = max(bisect_right(route.starts, here) - 1, 0)
    warnings, is_sport = [], handling is Handling.SPORT
    for onward in range(first, first + count if route.loop else count):
        laps, number = divmod(onward, count)
        segment = route.segments[number]
        gap = laps * route.length + route.starts[number] + segment.length - here
        if gap > (SPORT_LOOK_AHEAD if is_sport else LOOK_AHEAD):
            break
        if warning := (_sport_warning if is_sport else _classic_warning)(road, bike, number, gap):
            warnings.append(warning)
    pressing = [warning for warning in warnings if warning.brake_now]
    if pressing and is_sport:  # a slower bend further on may leave plenty of room
        pressing = [min(pressing, key=lambda w: w.safe_speed**2 + 2 * CAREFUL.braking * ASPHALT.grip * w.gap)]
    return min(pressing, key=lambda warning: warning.safe_speed, default=warnings[0] if warnings else None)

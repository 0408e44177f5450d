"""Turn the player's steering into a lean, in sport handling.

Reads Bike, Hands, Road and Sport; writes Controls and Steering.
Full steering asks for the tightest turn that grip allows. A key is all or nothing, so two things help.
Let go, the bike lines itself up with the road, too weakly to take a bend for you. Steered toward the edge, it
eases off in time to run along it, unless the player insists, but never keeps them off the best line. Neither
adds any grip.
"""

import cmath
import math

import esper

from components.level import Road
from components.ride import Bike, Controls, Hands, Sport, Steering
from components.values.numbers import clamp, wrapped
from components.values.route import Route
from components.world import the
from systems.common.best_line import best_line
from systems.common.bike import grip_under, half_width_at, path_of, turn_to
from systems.common.forces import SLIDING
from systems.common.sport import LEAN_RATE, leaning, sideways_to
from systems.common.sport_pace import reach_of

TIGHTEST = 2.0  # metres of radius, or less on a narrow road
AIM_STEPS = 13
TAPER_NOTICE = 3  # it heeds a narrowing this many times as far ahead as it aims
ALIGNING = 0.3  # of the grip
ALIGNING_RADIUS = 120.0  # metres; so it takes no real bend even at a crawl
SWERVE = 0.3  # of the half-width: it aims no further aside, so it crosses the road slowly enough to stop
LINE_AIM = 0.7  # of its aim: how far ahead it looks along the best line
WIDE = 4.0  # metres of half-width, beyond which there is room to swerve hard
PATIENCE, YIELDING = 36, 9  # steps of insisting before the easing fades, and that the fading takes
AT_EDGE = 3  # steps that each counts as, once the bike has reached the line
VERGE = 2.0  # metres of grass from which it still finds its own way back
BENDING = math.radians(2)
ASKEW = math.radians(60)  # further than this from the road's way, the player means to leave it


def _ahead(bike: Bike, route: Route, reach: float) -> tuple[complex, complex]:
    """The centre line that far on, and a metre to its right. At a corner, that points along its diagonal."""
    path = path_of(bike, route) + reach
    spread = route.half_widths.at(path)
    chord = route.centre(path + spread) - route.centre(path - spread)
    return route.centre(path), cmath.rect(1, cmath.phase(chord) + math.pi / 2)


def _insist(steering: Steering, steer: float, bend: float, at_edge: bool) -> float:
    """Count the steps of steering where the road does not go. Returns how much of the easing is left."""
    side = (steer > 0) - (steer < 0)
    if side * steering.insisted < 0 or not side or side * bend > BENDING:
        steering.insisted = 0
    else:
        steering.insisted += side * (AT_EDGE if at_edge else 1)
    return clamp(1 - (abs(steering.insisted) - PATIENCE) / YIELDING)


def wanted_sideways(bike: Bike, steer: float, steering: Steering, road: Road) -> float:
    route, grip = road.route, grip_under(bike, road)
    path, half_width = path_of(bike, route), half_width_at(bike, route)
    lock = bike.speed**2 / min(TIGHTEST, 0.7 * half_width)
    most = min(grip, lock)
    reach = max(AIM_STEPS * bike.speed, min(half_width, TIGHTEST))
    centre, right = _ahead(bike, route, reach)
    is_away = abs(bike.across) > half_width + VERGE
    if is_away or abs(turn_to(bike, centre + right * bike.across)) > ASKEW:
        return steer * most

    half_width = route.half_widths.narrowest(path, path + TAPER_NOTICE * reach)
    line, leg = reach_of(half_width), route.legs[bike.leg]
    aligning = min(ALIGNING * grip, bike.speed**2 / ALIGNING_RADIUS)
    following = clamp(
        sideways_to(bike, centre + right * clamp(bike.across, -line, line)), -aligning, aligning
    )
    asked = steer * most + (1 - abs(steer)) * following

    bend = wrapped(cmath.phase(right) - math.pi / 2 - leg.bearing - bike.along * leg.curvature)
    side = math.copysign(1, steer)
    swerve = SWERVE * half_width + 3 * max(half_width - WIDE, 0)
    room = min(line - side * bike.across, swerve)
    if room > reach or not bike.on_route:
        return asked
    to_edge = side * sideways_to(bike, centre + right * (bike.across + side * room))
    on_line = best_line(road).place(path + LINE_AIM * reach)
    to_edge = max(to_edge, side * sideways_to(bike, on_line))
    if abs(steer) == 1 and to_edge > grip and side * bend > BENDING:  # too fast for the bend
        asked = side * min(SLIDING * grip, lock)
    eased = side * min(side * asked, max(to_edge, -most * abs(steer) - aligning))
    easing = _insist(steering, steer, bend, side * bike.across > 0.8 * line)
    return asked + easing * (eased - asked) if steer else asked


class SteerSportBike(esper.Processor):
    def process(self) -> None:
        for entity, (_, bike, controls, steering) in esper.get_components(Sport, Bike, Controls, Steering):
            if hands := esper.try_component(entity, Hands):
                sideways = wanted_sideways(bike, hands.steer, steering, the(Road))
                controls.lean = leaning(bike, sideways, LEAN_RATE)
                controls.manual, controls.put_back = True, hands.put_back
            else:
                steering.insisted = 0

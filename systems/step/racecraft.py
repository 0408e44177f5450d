"""Ride each rival's bike along their groove, with the lean and the levers that a player has.

Reads Bike, Clock, Footing, Incidents, Penalty, Racecraft, Rival, Road, Sport and Tactics; writes Controls.
"""

import math

import esper

from components.level import Road
from components.race import Character, Mistake, Rival, Tactics
from components.ride import Bike, Clock, Controls, Footing, Incidents, Penalty, Racecraft, Sport
from components.values.groove import Fix, Groove
from components.values.numbers import METRES_A_SECOND, STEPS_PER_SECOND, clamp, wrapped
from components.world import the
from systems.common.bike import grip_under, path_of
from systems.common.forces import BRAKES, GRAVITY
from systems.common.grooves import grooves_of
from systems.common.levers import sport_levers, work
from systems.common.outlook import drift_angle, steering_lag
from systems.common.sport import LEAN_RATE, leaning

PREVIEW = 1.0  # steps by which they lean into a bend before it comes
CORRECTING = 0.55  # of the grip: the most that they use to get back to their groove
CRAWL = 1.5 * METRES_A_SECOND
FOLLOWING = 0.62  # of the grip: how hard they plan to brake for what is in their way
LATE_BY, MISSED_FOR = 7, 22  # steps by which they brake too late, and for which they miss a gear
RATTLED, RATTLED_FOR = 0.86, 100  # after braking late: the share of their pace, for so many steps
LOST, LONGEST_DETOUR = 25.0, 300.0  # metres ridden off the route, after which they ask to be put back
PATIENCE = 900  # steps for which they stand before they ask the same


def curvature_wanted(bike: Bike, groove: Groove, fix: Fix, detour: float, grip: float) -> float:
    """The groove's own, and what closes on it without overshooting."""
    lag, steepest = steering_lag(bike.speed), drift_angle(groove, fix.path, bike.speed, grip)
    approach = clamp((detour - fix.aside) / (2 * lag), -steepest, steepest)
    most = CORRECTING * grip / max(bike.speed, CRAWL) ** 2
    correction = clamp(2 * wrapped(fix.bearing + approach - bike.heading) / lag, -most, most)
    return groove.curvature.at(fix.path + PREVIEW * bike.speed * fix.stretch) + correction


def planned_speed(bike: Bike, grooves: list[Groove], fix: Fix, tactics: Tactics, since: int) -> float:
    """`since` is the steps from their last mistake."""
    is_late = tactics.mistake is Mistake.LATE_BRAKING
    if is_late and since < LATE_BY:
        return math.inf
    path = fix.path + bike.speed * fix.stretch
    speed = grooves[tactics.groove].limit.at(path)
    if tactics.leaving != tactics.groove:
        speed = min(speed, (speed + grooves[tactics.leaving].limit.at(path)) / 2)
    return speed * (RATTLED if is_late and since < RATTLED_FOR else 1)


def speed_behind(tactics: Tactics, path: float, step: int, braking: float) -> float:
    """From which they could stop behind their blocker, were it to brake as hard as they can."""
    if not (blocker := tactics.blocker):
        return math.inf
    room = blocker.path + blocker.speed * (step - blocker.step) - path
    return math.sqrt(max(blocker.speed**2 + 2 * braking * room, 0))


def ride(bike: Bike, controls: Controls, character: Character, tactics: Tactics, slope: float) -> None:
    road, step = the(Road), the(Clock).step
    grooves = grooves_of(road, character.braking)
    grip, path = grip_under(bike, road), path_of(bike, road.route)
    groove, since = grooves[tactics.groove], step - tactics.mistake_step
    fix = groove.fix(bike.place, path)
    curvature = curvature_wanted(bike, groove, fix, tactics.detour, grip)
    controls.lean = leaning(bike, clamp(curvature * bike.speed**2, -grip, grip), LEAN_RATE)

    # In a bend, they have only the grip that it leaves to brake with.
    spare = math.sqrt(max(grip**2 - (curvature * bike.speed**2) ** 2, 0.1 * grip**2))
    braking = max(min(FOLLOWING * grip, 0.85 * spare) + GRAVITY * min(slope, 0), 0.1 * grip)
    planned = character.pace * planned_speed(bike, grooves, fix, tactics, since)
    holding = math.sqrt(grip / (abs(curvature) or 1e-9)) if fix.aside * curvature < 0 else math.inf
    behind = min(speed_behind(tactics, path, step, braking), tactics.top_speed)
    speed = min(max(min(planned, holding), CRAWL), behind) * (step >= character.reaction)
    throttle, brake = sport_levers(bike, speed - bike.speed, slope, grip)
    if behind >= bike.speed:
        brake = min(brake, 1.1 * spare / (BRAKES * grip))
    is_out_of_gear = tactics.mistake is Mistake.MISSED_GEAR and since < MISSED_FOR
    most = 0.0 if is_out_of_gear else min(character.throttle + 2 * max(slope, 0), 1)
    work(controls, min(throttle, most) if speed else 0.0, brake if speed else 1.0, horn=False)


class RideRivals(esper.Processor):
    def process(self) -> None:
        for entity, (_, _, rival, bike) in esper.get_components(Racecraft, Sport, Rival, Bike):
            controls = esper.component_for_entity(entity, Controls)
            tactics = esper.component_for_entity(entity, Tactics)
            ride(bike, controls, rival.character, tactics, esper.component_for_entity(entity, Footing).slope)
            strayed = esper.component_for_entity(entity, Penalty).strayed
            is_lost = strayed > (LONGEST_DETOUR if tactics.detour else LOST)
            since = the(Clock).step - esper.component_for_entity(entity, Incidents).put_back_step
            is_stuck = tactics.stood > PATIENCE and since > STEPS_PER_SECOND
            controls.manual, controls.put_back = False, is_lost or is_stuck

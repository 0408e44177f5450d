"""What a bike can be made to do in one step. A replay holds controls as applied, so it could claim anything.

These are the limits of rules 1 and 2. Whoever tightens a bike must keep its old limits here, for old rides.
"""

import math
from copy import copy
from typing import NamedTuple, Self

import esper

from components.level import Road
from components.race import ACCELERATION_NOTCH, LEAN_NOTCH, Rival
from components.ride import Bike, Clock, Controls, Footing, Incidents, Penalty, Rules, Sport, Tyres
from components.values.numbers import toward
from components.world import the
from systems.common import forces, sport
from systems.common.attention import watching
from systems.common.bike import grip_under, is_stuck
from systems.common.classic_pace import ACCELERATION
from systems.common.plans import allows_lean_search
from systems.common.triggers import RouteTriggers
from systems.step import handlebars, lean_search, pursuit, slow_for_animals, sport_autopilot

ROUNDING = 1e-6  # machines differ in their last digits
NOTCHED = 5 * ACCELERATION_NOTCH  # what rounding a rival's lean and acceleration does to the load on a tyre
PULLS, BRAKES = "speeds up harder than its engine and grip allow", "brakes harder than it can"
LEANS, FLICKS = "leans further than it can", "changes its lean faster than it can"


class BikeState(NamedTuple):
    """A bike as a step begins."""

    bike: Bike
    road: Road
    slope: float
    is_sport: bool
    is_rival: bool
    is_held: bool
    owes_put_back: bool
    is_getting_ready: bool
    watched_ahead: float | None
    """Metres to an animal that the autopilot slows down for."""

    @classmethod
    def of(cls, entity: int) -> Self:
        bike, footing, incidents, penalty = esper.try_components(  # type: ignore[misc]
            entity, Bike, Footing, Incidents, Penalty
        )
        step, watched = the(Clock).step, watching(bike, the(Road).route, the(RouteTriggers))
        if the(Rules).number == 1:  # release 1 left a pinned bike where it was
            owes_put_back = footing.ridden_hazard_step == step
        else:
            is_pinned = incidents.free_at == step and is_stuck(bike, penalty, step)
            owes_put_back = is_pinned or footing.hazard_step == step
        return cls(
            copy(bike),
            the(Road),
            footing.slope,
            esper.has_component(entity, Sport),
            esper.has_component(entity, Rival),
            step < penalty.held_until,
            owes_put_back,
            step < incidents.ready_at,
            watched[1] if watched else None,
        )


def _is_outside(value: float, bounds: list[float], slack: float = ROUNDING) -> bool:
    return not min(bounds) - slack <= value <= max(bounds) + slack


def _sport_fault(now: BikeState, controls: Controls, shelter: float) -> str | None:
    bike, grip = now.bike, grip_under(now.bike, now.road)
    slack = NOTCHED if now.is_rival else ROUNDING
    sideways, tow = forces.sideways_at(controls.lean), shelter * forces.AIR * bike.speed**2
    force = controls.acceleration - tow + forces.resistance(bike.speed, now.slope, not bike.on_road)
    if abs(controls.lean) > forces.lean_for(forces.SLIDING * grip) + ROUNDING:
        return LEANS
    spare = max(Tyres.WARNING * math.sqrt(max(grip**2 - sideways**2, 0)), forces.LEAST_PULL * grip)
    if force > min(forces.pull(bike.speed, grip), spare) + ROUNDING:
        return PULLS
    if force < -forces.BRAKES * grip - slack:
        return BRAKES
    to_spare = forces.SLIDING * grip - math.hypot(sideways, force)
    if to_spare < -slack:
        return "asks more of its tyres than their grip"
    rate = sport.LEAN_RATE if controls.manual or now.is_rival else sport_autopilot.LEAN_RATE
    leans = [sport.leaning(bike, side * math.inf, rate) for side in (-1, 1)]
    if to_spare < slack:  # a slide stands the bike up at once
        leans.append(0.0)
    return FLICKS if _is_outside(controls.lean, leans, LEAN_NOTCH * now.is_rival + ROUNDING) else None


def _classic_fault(controls: Controls, least: float, most: float, leans: list[float]) -> str | None:
    if controls.acceleration > most + ROUNDING:
        return PULLS
    if controls.acceleration < least - ROUNDING:
        return BRAKES
    return "leans further or faster than it can" if _is_outside(controls.lean, leans) else None


def _classic_hands_fault(now: BikeState, controls: Controls) -> str | None:
    if now.is_getting_ready and controls.acceleration > 0:
        return "sets off from a put-back without its wait"
    leans = [handlebars.steered_lean(now.bike, steer, now.road.route) for steer in (-1, 0, 1)]
    hardest = handlebars.acceleration(now.bike.speed, throttle=0, brake=1)
    return _classic_fault(controls, hardest, ACCELERATION, leans)


def _classic_autopilot_fault(now: BikeState, controls: Controls) -> str | None:
    bike = now.bike
    hardest = min(
        -pursuit.HARDEST_BRAKING, slow_for_animals.eased(bike, 0.0, now.road, now.watched_ahead, False)
    )
    if allows_lean_search(now.road) and not bike.handled:
        leans = [bike.lean - lean_search.LEAN_RANGE, bike.lean + lean_search.LEAN_RANGE]
        if controls.acceleration < hardest:
            hardest = min(hardest, lean_search.throttle(bike, controls.lean, now.road.route))
    else:
        leans = [toward(bike.lean, side * pursuit.MAX_LEAN, pursuit.LEAN_RATE) for side in (-1, 1)]
    return _classic_fault(controls, hardest, ACCELERATION, leans)


def fault_in(now: BikeState, controls: Controls, shelter: float) -> str | None:
    """What the bike does that none could, if anything. `shelter` is its slipstream's."""
    stance = controls.stance
    if stance.dismounts or (stance.cuts_engine and not controls.manual):
        return "is parked for a photograph, which no race allows"
    if now.owes_put_back and not controls.put_back:
        return "rides on where it has to be put back"
    if controls.put_back or now.is_held:  # nothing else in the controls is obeyed
        return None
    if now.is_sport:
        return _sport_fault(now, controls, shelter)
    return (_classic_hands_fault if controls.manual else _classic_autopilot_fault)(now, controls)

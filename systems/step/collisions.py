"""Stop each bike at whatever it hit.

Reads Clock, Controls, Land, LastStep, Road, Rules and SceneryIndex; writes Bike and Penalty.
The bike is a point, a rail a line, and anything else a circle.
"""

import cmath

import esper
import numpy as np

from components.index import SceneryIndex
from components.level import Land, Road
from components.ride import Bike, Clock, Controls, Incident, LastStep, Penalty
from components.values.spaces import Rows
from components.world import the
from systems.common.bike import hold, settle
from systems.common.sport import is_sport

SPORT_HOLD = 42  # steps from a crash to its put-back
WIDEST_THING = 40.0
HEADROOM = 1.5  # the bike passes under what is lifted higher
OTHER_LEVEL = 4.0  # metres; a bridge is at least 5 above what it crosses
STANDOFF = 0.05  # a bike stops this many metres short of what it hit
OVERLAP = 0.02  # a barrier's pieces count as this much longer, so that no bike slips between two


def first_hit(things: Rows, start: complex, end: complex, rider: int = -1) -> float | None:
    """How far it is from the start to the first thing in the way, other than the rider's own entity."""
    length, course = cmath.polar(end - start)
    sizes = things["height"] * (things["girth"] + 1) + things["length"]
    things = things.compress(np.abs(things["place"] - start) < sizes + length + 1)
    if not len(things):  # as at nearly every step
        return None
    at_height = (things["lift"] < HEADROOM) & (things["lift"] + things["height"] > 0)
    things = things.compress(at_height & (things["entity"] != rider))
    centres = (things["place"] - start) * cmath.rect(1, -course)  # so the bike rides along the real axis

    spare = (things["girth"] * things["height"]) ** 2 - centres.imag**2
    circles = (centres.real - np.sqrt(np.abs(spare)))[spare > 0]

    half_lengths = np.where(things["length"] > 0, things["length"], things["height"]) / 2 + OVERLAP
    halves = half_lengths * things["barrier"] * np.exp(1j * (things["bearing"] - course))
    astride = np.abs(centres.imag) < np.abs(halves.imag)
    centres, halves = centres[astride], halves[astride]
    lines = centres.real - halves.real * centres.imag / halves.imag

    hits = np.concatenate((circles, lines))
    # Looking past the end keeps a creeping bike from landing on a line, where rounding would let it through.
    hits = hits[(hits >= 0) & (hits <= length + STANDOFF)]
    return float(hits.min()) if len(hits) else None


def at_level(things: Rows, elevation: float) -> Rows:
    """Without those that are under the bike's bridge, or on one over it."""
    feet = things["ground"] - elevation
    return things.compress((feet < OTHER_LEVEL) & (feet + things["height"] > 1 - OTHER_LEVEL))


def stop_short(bike: Bike, road: Road, start: complex, reached: float) -> None:
    leg = road.route.legs[bike.leg]
    stop = start + cmath.rect(max(reached - STANDOFF, 0), cmath.phase(bike.place - start))
    point = (stop - leg.origin) * cmath.rect(1, -leg.bearing)
    bike.x, bike.y, bike.speed, bike.off_reference_line = point.real, point.imag, 0.0, True
    settle(bike, road)


class StopAtObstacles(esper.Processor):
    def process(self) -> None:
        for entity, (bike, controls, penalty, last) in esper.get_components(
            Bike, Controls, Penalty, LastStep
        ):
            # The autopilot has to finish any level, even one with a cow on the centre line.
            exempt = not controls.manual and bike.on_road and penalty.left_route_at is None
            if exempt or not bike.speed:
                continue
            things = the(SceneryIndex).obstacles_near(last.place, WIDEST_THING)
            reached = first_hit(things, last.place, bike.place, entity)
            if reached is not None and the(Land).is_hilly:  # only now, as standing things on the land is slow
                things = at_level(the(SceneryIndex).near(last.place, WIDEST_THING), last.elevation)
                reached = first_hit(things, last.place, bike.place, entity)
            if reached is not None:
                penalty.incident, penalty.incident_step = Incident.CRASH, the(Clock).step
                if is_sport():
                    penalty.held_until = penalty.incident_step + SPORT_HOLD
                else:
                    hold(penalty, penalty.incident_step, bike.speed)
                stop_short(bike, the(Road), last.place, reached)

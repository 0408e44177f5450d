"""Stop each bike at whatever it hit.

Reads Chassis, Clock, Controls, Footing, Land, LastStep, Road, Rules, SceneryIndex and Vehicle; writes Bike
and Penalty.
The bike is a point, a rail a line, a vehicle a box, and anything else a circle.
"""

import cmath

import esper
import numpy as np

from components.index import SceneryIndex
from components.level import Land, Road
from components.ride import Bike, Clock, Controls, Footing, Incident, LastStep, Penalty
from components.values.spaces import Rows
from components.world import the
from systems.common.bike import hold, settle
from systems.common.sport import is_sport
from systems.common.traffic import vehicle_hits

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


def thing_hit(last: LastStep, bike: Bike, rider: int) -> float | None:
    index = the(SceneryIndex)
    reached = first_hit(index.obstacles_near(last.place, WIDEST_THING), last.place, bike.place, rider)
    if reached is None or not the(Land).is_hilly:  # standing things on the land is too slow for every step
        return reached
    return first_hit(
        at_level(index.near(last.place, WIDEST_THING), last.elevation), last.place, bike.place, rider
    )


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
            if not bike.speed:
                continue
            road, reached = the(Road), None
            # The autopilot has to finish any level, even one with a cow on the centre line.
            if controls.manual or not bike.on_road or penalty.left_route_at is not None:
                reached = thing_hit(last, bike, entity)
            if road.traffic:
                elevation = esper.component_for_entity(entity, Footing).elevation
                for hit in vehicle_hits(last.place, bike.place, elevation, road):
                    reached = hit if reached is None else min(reached, hit)
            if reached is not None:
                penalty.incident, penalty.incident_step = Incident.CRASH, the(Clock).step
                if is_sport():
                    penalty.held_until = penalty.incident_step + SPORT_HOLD
                else:
                    hold(penalty, penalty.incident_step, bike.speed)
                stop_short(bike, road, last.place, reached)

"""Sport handling's autopilot: pure pursuit of the centre line, at the speed that the bend sign shows.

Reads Autopilot, Bike, Penalty, Road and Sport; writes Controls.
"""

import math

import esper

from components.level import Road
from components.ride import Autopilot, Bike, Controls, Penalty, Sport
from components.values.numbers import METRES_A_SECOND, METRES_A_SECOND_SQUARED
from components.world import the
from systems.common.bike import grip_under, path_of, turn_to
from systems.common.plans import riding_line, sport_pace
from systems.common.sport import leaning, sideways_to
from systems.common.sport_pace import CAREFUL, cut_of

LEAN_RATE = math.radians(9)
CRAWL = 1 * METRES_A_SECOND
STOPPING = 3 * METRES_A_SECOND_SQUARED  # for the finish
ASKEW = math.radians(50)  # facing further than this from its aim, it turns as tightly as it can, at a crawl
FORESIGHT = 20  # steps; it aims no further ahead than this
CUT_IN_TRAFFIC = 0.8  # metres, so that it keeps to its lane
LOST = 12.0  # metres ridden off the route, after which it asks to be put back


def pursue(bike: Bike, road: Road) -> tuple[float, float]:
    """The lean, and the acceleration that it would like."""
    route, grip = road.route, grip_under(bike, road)
    path = path_of(bike, route)
    cut = cut_of(route, CAREFUL, path, path + FORESIGHT * bike.speed)
    if road.traffic:
        cut = min(cut, CUT_IN_TRAFFIC)
    # Aiming this many steps ahead starts the turn where the plan's arc starts, whatever the bend.
    steps = math.sqrt(2 * cut / (CAREFUL.cornering * grip))
    aim = riding_line(road, path + max(steps * bike.speed, 2.5 * cut))
    if abs(angle := turn_to(bike, aim)) > ASKEW:
        return leaning(bike, math.copysign(CAREFUL.cornering * grip, angle), LEAN_RATE), CRAWL - bike.speed
    limit = sport_pace(road).at(path + bike.speed)
    if not route.loop:
        to_finish = max(route.path_length - path - bike.speed, 0)
        limit = min(limit, max(math.sqrt(2 * STOPPING * to_finish), CRAWL))
    return leaning(bike, sideways_to(bike, aim), LEAN_RATE), limit - bike.speed


class RideSportBike(esper.Processor):
    def process(self) -> None:
        for entity, (_, _, bike, controls) in esper.get_components(Autopilot, Sport, Bike, Controls):
            controls.lean, controls.acceleration = pursue(bike, the(Road))
            controls.manual = False
            controls.put_back = esper.component_for_entity(entity, Penalty).strayed > LOST

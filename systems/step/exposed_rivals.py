"""Say which rivals might meet a thing in this step, since trying them all would double a race's cost.

Reads Bike, Obstructions, Rival, Road, SceneryIndex and Sport; writes Racer.
It must never leave out one that would, or replays would change.
"""

import esper
import numpy as np

from components.level import Road
from components.race import Obstructions, Racer, Rival
from components.ride import Bike, Sport
from components.values.numbers import TOP_SPEED
from components.values.route import Route
from components.world import the
from systems.common.bike import half_width_at, path_of
from systems.common.obstacles import sections_between
from systems.common.outlines import reaches_of
from systems.common.scenery_index import SceneryIndex

VERGE = 0.4  # metres inside the edge, from which what stands beside the road is near
REACH = 2 * TOP_SPEED  # further than a step and a nudge


def is_clear(bike: Bike, route: Route, obstructions: Obstructions) -> bool:
    """Of what has stood where it is since the start."""
    leg, half_width, path = route.legs[bike.leg], half_width_at(bike, route), path_of(bike, route)
    to_corner = min(
        leg.length - bike.along if leg.corner else np.inf, bike.along if leg.corner_before else np.inf
    )
    if abs(bike.across) > half_width - VERGE or to_corner < REACH:
        return False
    return all(
        obstructions.sections.get(each) == [] for each in sections_between(route, path - REACH, path + REACH)
    )


def near_movers(places: list[complex]) -> list[bool]:
    """Whether each is within reach of a solid thing that has moved, or been made, since the start."""
    if not len(movers := the(SceneryIndex).solid_movers()):
        return [False] * len(places)
    gaps = np.abs(np.subtract.outer(places, movers["place"]))
    are_near: list[bool] = (gaps < reaches_of(movers) + REACH).any(1).tolist()
    return are_near


class ExposeRivals(esper.Processor):
    def process(self) -> None:
        if not (rivals := esper.get_components(Rival, Sport, Racer, Bike)):
            return
        route, are_near = the(Road).route, near_movers([bike.place for _, (_, _, _, bike) in rivals])
        for (_, (_, _, racer, bike)), is_near in zip(rivals, are_near, strict=True):
            racer.is_exposed = is_near or not is_clear(bike, route, the(Obstructions))

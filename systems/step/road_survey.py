"""Survey each section of the road as a rival comes up to it, and again after a crash there.

Reads Bike, Clock, Incidents, Land, Rival, Road, Roams and SceneryIndex; writes Obstructions.
"""

import esper

from components.level import Road
from components.race import Obstructions, Rival
from components.ride import Bike, Clock, Incidents
from components.world import the
from systems.common.bike import path_of
from systems.common.obstacles import BEHIND, sections_between, sight
from systems.common.road_survey import survey

EVERY = 8  # steps


class SurveyRoad(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % EVERY or not (rivals := esper.get_components(Rival, Bike, Incidents)):
            return
        road, obstructions = the(Road), the(Obstructions)
        known, wanted = dict(obstructions.sections), {}
        for _, (_, bike, incidents) in rivals:
            path = path_of(bike, road.route)
            for number in sections_between(road.route, path - BEHIND, path + sight(bike.speed)):
                wanted[number] = number * Obstructions.SECTION
                if 0 <= step - incidents.crash_step < EVERY:  # something may have been put there since
                    known.pop(number, None)
        obstructions.sections = {
            number: known[number] if number in known else survey(road, start, start + Obstructions.SECTION)
            for number, start in wanted.items()
        }

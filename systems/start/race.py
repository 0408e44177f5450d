"""Stand the rivals on a staggered grid, ahead of the player. Replays depend on it.

Reads Land, Race, Rival, Road, Roams and SceneryIndex; writes Bike, StartingGrid, LastStep and Tactics.
"""

import esper

from components.level import Road
from components.race import BIKE_LENGTH, Race, Rival, StartingGrid, Tactics
from components.ride import Bike, LastStep
from components.world import the
from systems.common.bike import put_at
from systems.common.grooves import MIDDLE, grooves_of
from systems.common.road_survey import survey

ASIDE, MOST_ASIDE = 0.5, 1.5  # a share of the half-width, and metres
IN_LANE = 0.5  # metres either side of its middle
ELBOW_ROOM = 0.6


def across_at(road: Road, path: float, side: int) -> float:
    """In traffic, both files keep to the lane. A slot that something stands on moves over."""
    aside = side * min(ASIDE * road.route.half_widths.at(path), MOST_ASIDE)
    lane = road.traffic.lanes.offset_at(path) if road.traffic else 0.0
    choices = (lane + side * IN_LANE if lane else aside), -aside, 0.0, aside
    near = survey(road, path - BIKE_LENGTH - ELBOW_ROOM, path + ELBOW_ROOM)
    free = (at for at in choices if all(abs(at - each.across) > each.radius + ELBOW_ROOM for each in near))
    return next(free, choices[0])


class FormGrid(esper.Processor):
    def process(self) -> None:
        road, count = the(Road), the(Race).rivals
        spacing = min(Race.SLOT, road.route.length / 2 / (count + 2))
        for _, (rival, bike, last, tactics) in esper.get_components(Rival, Bike, LastStep, Tactics):
            row = count + 1 - rival.slot  # one is left empty, so that the player has room to get away
            put_at(bike, road, row * spacing, across_at(road, road.route.path_at(row * spacing), (-1) ** row))
            the(StartingGrid).slots += (complex(bike.distance, bike.across),)
            last.place, last.heading, last.distance = bike.place, bike.heading, bike.distance
            tactics.groove, tactics.leaving, tactics.detour = MIDDLE, MIDDLE, bike.across
            grooves_of(road, rival.character.braking)  # now, so that the first step is not slow

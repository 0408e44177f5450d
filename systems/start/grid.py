"""Line the bikes up for the start. Reads Road, Roams, Sport and StartLine; writes Bike."""

import esper

from components.animals import Roams
from components.assignment import StartLine
from components.level import Road
from components.ride import Bike, Sport
from components.world import the
from systems.common.bike import put_in_lane


class LineUpBikes(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        for entity, bike in esper.get_component(Bike):
            if esper.has_component(entity, Sport):
                bike.speed, bike.handled = 0.0, True
            if esper.get_component(Roams):  # the lean search could not start again after giving way
                bike.handled = True
            if road.traffic:
                put_in_lane(bike, road, 0.0)
        for _, (bike, line) in esper.get_components(Bike, StartLine):
            put_in_lane(bike, road, line.distance)

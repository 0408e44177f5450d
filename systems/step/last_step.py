"""Keep what frames blend from. Reads Bike, Eyes and Truck; writes LastStep."""

import esper

from components.ride import Bike, Eyes, LastStep, Truck
from components.world import the


class KeepLastStep(esper.Processor):
    def process(self) -> None:
        last, bike, eyes = the(LastStep), the(Bike), the(Eyes)
        last.place, last.heading, last.lean, last.distance = (
            bike.place,
            bike.heading,
            bike.lean,
            bike.distance,
        )
        last.gaze, last.depth = eyes.gaze, eyes.depth
        for _, truck in esper.get_component(Truck):
            last.truck_distance = truck.distance

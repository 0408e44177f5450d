"""Keep each bike's previous pose, for frames to interpolate from. Reads Bike and Eyes; writes LastStep."""

import esper

from components.ride import Bike, Eyes, LastStep


class KeepLastStep(esper.Processor):
    def process(self) -> None:
        for _, (last, bike, eyes) in esper.get_components(LastStep, Bike, Eyes):
            last.place, last.heading, last.lean = bike.place, bike.heading, bike.lean
            last.distance, last.gaze, last.attention = bike.distance, eyes.gaze, eyes.attention

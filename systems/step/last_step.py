"""Keep each bike's previous pose, for frames to interpolate from.

Reads Bike, Eyes and Footing; writes LastStep.
"""

import esper

from components.ride import Bike, Eyes, Footing, LastStep


class KeepLastStep(esper.Processor):
    def process(self) -> None:
        for _, (last, bike, eyes, footing) in esper.get_components(LastStep, Bike, Eyes, Footing):
            last.place, last.heading, last.lean = bike.place, bike.heading, bike.lean
            last.distance, last.gaze, last.attention = bike.distance, eyes.gaze, eyes.attention
            last.elevation, last.pitch = footing.elevation, footing.pitch

"""Fade things in as they grow from the smallest size drawn, so that none pops.

Reads Land and Look; writes Sightings.
"""

import esper
import numpy as np

from components.frame import Sightings
from components.level import Land, Look
from components.values.lens import SMALLEST, sinks_at
from components.values.numbers import ramp
from components.world import the

SOLID_FROM = 2 * SMALLEST


class FadeIn(esper.Processor):
    def process(self) -> None:
        if the(Look).fade_in:
            sightings = the(Sightings)
            takes_size_test = sightings.things["tests"] > 2
            sightings.opacity *= np.where(takes_size_test, ramp(sightings.pixels, SMALLEST, SOLID_FROM), 1)
            if the(
                Land
            ).is_hilly:  # with no horizon to sink behind, they fade where it would have hidden them
                things = sightings.things
                gone = sinks_at(things["lift"] + things["height"])
                sightings.opacity *= np.where(
                    things["tests"] > 1, ramp(sightings.distances / gone, 1, 0.8), 1
                )

"""Fade things in as they grow from the smallest size drawn, so that none pops.

Reads Look; writes Sightings.
"""

import esper
import numpy as np

from components.frame import Sightings
from components.level import Look
from components.values.lens import SMALLEST
from components.values.numbers import ramp
from components.world import the

SOLID_FROM = 2 * SMALLEST


class FadeIn(esper.Processor):
    def process(self) -> None:
        if the(Look).fade_in:
            sightings = the(Sightings)
            takes_size_test = sightings.things["tests"] > 2
            sightings.opacity *= np.where(takes_size_test, ramp(sightings.pixels, SMALLEST, SOLID_FROM), 1)

"""Sway the near trees and grass. Reads Look and Moment; writes Nearby."""

import math

import esper
import numpy as np

from components.frame import Moment, Nearby
from components.level import Look
from components.values.numbers import ramp
from components.values.spaces import Floats, Points
from components.world import the

FULL_WITHIN, REACH = 110.0, 160.0  # metres; further off, a tree's top would move less than a pixel
GUST_STEPS, GUST_METRES = 190, 130
SWING_STEPS = 83
SWING_METRES = 7.0  # short, so that neighbours are out of step


def lean(step: float, places: Points) -> Floats:
    """From -1 to 1. Each swings to and fro, and harder as a gust passes over the land."""
    gusts = 0.65 + 0.35 * np.sin(math.tau * (step / GUST_STEPS - places.imag / GUST_METRES))
    leans: Floats = gusts * np.sin(math.tau * (step / SWING_STEPS + places.real / SWING_METRES))
    return leans


class BendInBreeze(esper.Processor):
    def process(self) -> None:
        if not the(Look).sway:
            return
        nearby = the(Nearby)
        things, (rows,) = nearby.things, (nearby.distances < REACH).nonzero()
        sways = things["sway"][rows] * ramp(nearby.distances[rows], REACH, FULL_WITHIN)
        things["tilt"][rows] += sways * lean(the(Moment).step, things["place"][rows])

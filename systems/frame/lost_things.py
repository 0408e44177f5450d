"""Fade out the things that are at the end of sight, so that none beyond it is sighted or photographed.

Reads Air; writes Nearby.
"""

import esper

from components.air import Air
from components.frame import Nearby
from components.values.numbers import ramp
from components.world import the

FADES_FROM = 0.8  # of the way there


class LoseThingsInFog(esper.Processor):
    def process(self) -> None:
        air = the(Air)
        if air.murk:
            nearby = the(Nearby)
            nearby.things["opacity"] *= ramp(air.shares_of_sight(nearby.distances), 1, FADES_FROM)

"""Say where the followed bike's headlight falls on walls and plants.

Reads Camera, Daylight, Look and Moment; writes DrawList.
"""

import cmath

import esper

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.level import Look
from components.values.lights import headlight_strength
from components.world import the


class AimHeadlight(esper.Processor):
    def process(self) -> None:
        if (draw := the(DrawList).hills) and the(Look).headlight:
            moment, strength = the(Moment), headlight_strength(the(Daylight).gloom)
            draw.headlight = moment.place - the(Camera).place, cmath.rect(strength, moment.heading)

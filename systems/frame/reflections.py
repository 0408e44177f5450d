"""Give the ponds the sky's colour. Reads Daylight and Look; writes Ground."""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Ground
from components.level import Look
from components.values.numbers import ramp
from components.values.spaces import FORWARD, RGB, RIGHT
from components.world import the

STEEP, GLANCING = 0.3, 0.8  # the share of the sky that water shows, underfoot and far off
GLANCING_FROM = 35.0


class ReflectSky(esper.Processor):
    def process(self) -> None:
        water = the(Ground).water
        if water is not None and the(Look).reflections:
            daylight = the(Daylight)
            top, horizon = np.array((daylight.sky_top, daylight.sky_horizon)) / 255
            far = ramp(np.hypot(water[..., RIGHT], water[..., FORWARD]), 0, GLANCING_FROM)[..., None]
            sky = top + (horizon - top) * far
            water[..., RGB] += (sky - water[..., RGB]) * (STEEP + (GLANCING - STEEP) * far)

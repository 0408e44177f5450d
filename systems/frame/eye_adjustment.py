"""Adjust the eyes to the dark of a tunnel, and back to the day.

Reads Bike, Camera, Moment and Road; writes Daylight.
What the eyes have seen is taken from the road just behind, so a rewind shows what riding did.
"""

import math

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Moment
from components.level import Road
from components.ride import Bike
from components.values.color import Color
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.ways import LAMP_SPACING
from components.world import the
from systems.common.riders import of_followed

AGES = np.linspace(0, 2.5, 16)  # seconds
MEMORY = np.exp(-AGES / 0.9) / np.exp(-AGES / 0.9).sum()
LAMP, UNADJUSTED = (0.72, 0.62, 0.48), 0.35
GLARE = Color.of("#FFFDF2")
WITH_RIDER, APART = 12.0, 40.0  # metres from the bike, for a camera that shares the rider's eyes


class AdjustEyes(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.ways.tunnels:
            return
        daylight, moment, bike = the(Daylight), the(Moment), of_followed(Bike)
        path = road.route.path_at(moment.distance)
        is_on_road = abs(moment.elevation - road.profile.at(path)[0]) < 2  # and not on the hill above it
        seen = road.ways.enclosure(path - AGES * bike.speed * STEPS_PER_SECOND) * is_on_road
        sharing = clamp((APART - abs(the(Camera).place - moment.place)) / (APART - WITH_RIDER))
        adjusted, day = sharing * float(seen @ MEMORY), clamp(1 - 1.25 * daylight.darkness)

        brightness = 1 - day * (1 - UNADJUSTED) * (1 - adjusted)
        daylight.lamplight = brightness * LAMP[0], brightness * LAMP[1], brightness * LAMP[2]
        daylight.enclosure, daylight.dazzle = float(seen[0]), day * adjusted
        daylight.pool = 0.85 + 0.18 * math.cos(math.tau * path / LAMP_SPACING)
        daylight.sky_top = daylight.sky_top.mix(GLARE, 0.8 * daylight.dazzle)
        daylight.sky_horizon = daylight.sky_horizon.mix(GLARE, 0.9 * daylight.dazzle)

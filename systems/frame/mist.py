"""Lay mist on the land while the sun is low: thickly in the morning, and thinly at dusk.

Reads Camera, Daylight, Land, Look, Moment and SunPath; writes DrawList and Sightings.
"""

import math

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, Sightings
from components.level import Land, Look
from components.mist import Mist
from components.values.color import Color
from components.values.lens import RESTING_FOCAL
from components.values.sun import SunPath
from components.world import the

# The sun's degrees above the horizon, and how thick it then lies.
MORNING = (-30, -5, 10, 28), (0.45, 0.92, 0.92, 0)
EVENING = (-30, -4, 9), (0.45, 0.5, 0)
PALE, PALENESS = Color.of("#FFF0DC"), 0.85
MIDDLE = 0.3  # the share of the way up a thing at which it is measured


def thickness_at(sun: SunPath, step: float) -> float:
    degrees = math.degrees(math.atan(sun.place(step)[1] / RESTING_FOCAL))
    return float(np.interp(degrees, *(MORNING if math.sin(sun.hour_angle(step)) < 0 else EVENING)))


class LayMist(esper.Processor):
    def process(self) -> None:
        if not (the(Look).mist and the(Land).is_hilly):
            return
        draw, sightings, camera, daylight = the(DrawList), the(Sightings), the(Camera), the(Daylight)
        draw.mist = mist = Mist(thickness_at(the(SunPath), the(Moment).step), -camera.height)
        glow = PALE.times(math.sqrt(daylight.light))
        draw.haze = daylight.haze.mix(glow, PALENESS * mist.thickness * (1 - daylight.darkness**2))
        draw.grass = draw.grass.mix(draw.haze, mist.thickness)
        things = sightings.things
        rises = things["ground"] + things["lift"] + MIDDLE * things["height"] - camera.eye[2]
        sightings.haze = 1 - (1 - sightings.haze) * (1 - mist.at(sightings.distances, rises))

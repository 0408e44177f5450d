"""Say how the bike's model is posed and lit.

Reads BikeArt, BikePose, Camera, Daylight, Feel, Land and Moment; writes DrawList.
"""

import math

import esper
import numpy as np

from components.draw_list import BikeDraw
from components.frame import BikeArt, BikePose, Camera, Daylight, DrawList, Feel, Moment
from components.level import Land
from components.values.bike_art import WHEEL_RADIUS
from components.values.numbers import clamp
from components.values.spaces import Floats
from components.world import the

HANG_OFF = 0.2  # metres that the rider's head moves into a bend, for each radian of lean
TUCK = np.array((0.0, -0.13, 0.07))  # metres that it moves at full speed
SPIN = 0.13  # the share of their true rate that the wheels show; any faster, and the spokes would strobe
SUN_LEVEL, SUN_UP = 0.62, 0.78
SUNSET = np.array((0.06, -0.06, -0.16))
NIGHT = np.array((-0.1, -0.05, 0.08))
OVER_LAND = 0.9  # its depths are scaled by this, so that the land under the tyres never hides them
# Each lamp's colour when it is off, and when it is lit.
TAIL, HEAD = (
    np.array(((0.55, 0.07, 0.08), (1.0, 0.36, 0.24))),
    np.array(((0.85, 0.9, 0.95), (1.0, 0.98, 0.84))),
)


def light_of(daylight: Daylight) -> Floats:
    tint: Floats = 1 + daylight.warmth * SUNSET + daylight.darkness * NIGHT
    return daylight.light * tint


class RenderBike(esper.Processor):
    def process(self) -> None:
        draw, camera = the(DrawList), the(Camera)
        draw.bike = None
        if not camera.sees_bike:
            return
        model, pose, feel, daylight = the(BikeArt).model(), the(BikePose), the(Feel), the(Daylight)
        sun = daylight.sun_bearing - camera.heading
        # The light is never quite behind it, or the rider would be all in shade.
        toward = SUN_LEVEL * math.sin(sun), SUN_UP, SUN_LEVEL * min(math.cos(sun), -0.45)
        shift = feel.rush * TUCK + (HANG_OFF * pose.lean, 0, 0)
        draw.bike = BikeDraw(
            model,
            pose.axes,
            pose.origin,
            camera.focal,
            depth_scale=OVER_LAND if the(Land).is_hilly else 1.0,
            shift=shift,
            spin=SPIN * the(Moment).distance / WHEEL_RADIUS % math.tau,
            sun=pose.axes @ toward / math.hypot(*toward),
            light=light_of(daylight),
            tail_lamp=TAIL[0] + (TAIL[1] - TAIL[0]) * clamp(4 * feel.brake),
            head_lamp=HEAD[int(daylight.lamps_on)],
        )

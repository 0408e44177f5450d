"""Lay a soft shadow under each near thing, away from the sun.

Reads Camera, Daylight, Look and Nearby; writes Ground.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground, Nearby
from components.level import Look
from components.values.lens import RESTING_FOCAL
from components.values.numbers import clamp, ramp
from components.values.spaces import RiderPoints
from components.world import the

REACH = 65.0  # beyond this a shadow is a mere line
LONGEST = 6.0  # in heights
FADES_BELOW = 60.0  # the sun's height
SHADE = np.array((0.01, 0.02, 0.05, 1.0)) * 0.36

# A solid core and a rim that fades out. The real part runs from the foot, at 0, to the tip, at 1.
CORE = np.array((0.0, 0.55 + 0.78j, 0.97, 0.55 - 0.78j))
RIM = np.array((-0.05, 0.55 + 1.3j, 1.1, 0.55 - 1.3j))
_CORNERS = [(0, 1, 2), (0, 2, 3)]
for _side in range(4):
    _next = (_side + 1) % 4
    _CORNERS += (_side, 4 + _side, 4 + _next), (_side, 4 + _next, _next)
SHAPE = np.concatenate((CORE, RIM))[_CORNERS]
COLORS = (np.array(_CORNERS) < 4)[..., None] * SHADE


class CastShadows(esper.Processor):
    def process(self) -> None:
        daylight, nearby, camera = the(Daylight), the(Nearby), the(Camera)
        strength = clamp(daylight.sun_height / FADES_BELOW)
        if not strength or not the(Look).shadows:
            return
        stretch = min(RESTING_FOCAL / daylight.sun_height, LONGEST)
        away = cmath.rect(1, daylight.sun_bearing + math.pi - camera.heading)

        (close,) = ((nearby.distances < REACH) & (nearby.things["shadow"] > 0)).nonzero()
        things = nearby.things.take(close)
        widths = things["shadow"] * things["height"]
        lengths = np.hypot(things["height"] * stretch, 2 * widths)  # under a high sun, a pool round the foot
        starts = nearby.feet[close] + away * (
            things["lift"] * stretch - (lengths - things["height"] * stretch) / 2
        )
        (seen,) = (camera.spans(starts + away * lengths / 2, 0.6 * lengths)).nonzero()

        shapes = lengths[seen, None, None] * SHAPE.real + widths[seen, None, None] * (1j * SHAPE.imag)
        depth = strength * things["opacity"][seen] * ramp(nearby.distances[close[seen]], REACH, 0.6 * REACH)
        the(Ground).lay(
            RiderPoints(starts[seen, None, None] + away * shapes), depth[:, None, None, None] * COLORS
        )

"""Shine the bike's headlight on the ground and on what stands in it.

Reads Daylight, Look and Moment; writes Ground and Sightings.
"""

import cmath

import esper
import numpy as np

from components.frame import Daylight, Ground, Moment, Sightings
from components.level import Look
from components.values.numbers import clamp, ramp
from components.values.spaces import QUAD_CORNERS, Floats, Points, RiderPoints
from components.world import the

LAMP = np.array((1.0, 0.9, 0.62))
FROM_DARKNESS, FULL_DARKNESS = 0.35, 0.8
RANGE = 70.0
BRIGHTEST = 0.85  # any more bleaches a rail white
ON_THINGS, ON_GROUND = 0.85, 0.3

# The pool is a grid of forward + right * 1j, in metres, with the light at each point.
_FORWARD = np.array((3.7, 4.5, 6.2, 10.0, 22.0, 60.0))[:, None]
_HALF_WIDTH = np.array((0.8, 1.6, 2.7, 4.2, 7.0, 13.0))[:, None]
_SIDEWAYS = np.array((-1, -0.68, -0.33, 0, 0.33, 0.68, 1))
_LIGHT = np.outer((0, 0.3, 0.8, 1, 0.6, 0), (0, 0.3, 0.8, 1, 0.8, 0.3, 0))
_CELLS = np.array([7 * row + column + np.array((0, 7, 8, 1)) for row in range(5) for column in range(6)])
POOL = (_FORWARD + 1j * _HALF_WIDTH * _SIDEWAYS).take(_CELLS[:, QUAD_CORNERS])
POOL_LIGHT = _LIGHT.take(_CELLS[:, QUAD_CORNERS])[..., None] * np.append(LAMP, 0) * ON_GROUND


def beam(feet: Points) -> Floats:
    """How brightly the lamp lights each place, from 0 to 1."""
    return ramp(np.abs(feet.imag) / (np.abs(feet.real) + 4), 0.75, 0.15) * ramp(feet.real, RANGE, 8.0) ** 2


class ShineHeadlight(esper.Processor):
    def process(self) -> None:
        strength = clamp((the(Daylight).darkness - FROM_DARKNESS) / (FULL_DARKNESS - FROM_DARKNESS))
        if not strength or not the(Look).headlight:
            return
        aim = cmath.rect(1, -the(Moment).gaze)  # the lamp turns with the bike, not with the head
        the(Ground).lay(RiderPoints(POOL * aim), POOL_LIGHT * strength)
        sightings = the(Sightings)
        shine = sightings.things["shine"]
        # What shines is seen from further off, as well as more brightly.
        lit = np.minimum(beam(sightings.feet / (aim * shine)) * shine, BRIGHTEST)
        sightings.light += (strength * ON_THINGS * lit)[:, None] * LAMP

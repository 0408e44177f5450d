"""Shine the bike's headlight on the ground and on what stands in it.

Reads Daylight; writes Ground and Sightings.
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
ON_THINGS, ON_GROUND = 0.85, 0.3

# The pool is a grid of forward + right * 1j, in metres, with the light at each point.
_FORWARD, _LIGHT = np.array(
    [(1.6, 0.0), (3.0, 0.45), (5.0, 0.9), (9.0, 1.0), (16.0, 0.75), (30.0, 0.35), (60.0, 0.0)]
).T
_SIDEWAYS = np.linspace(-1, 1, 7)
_GRID = _FORWARD[:, None] + 1j * (1.5 * np.sqrt(_FORWARD - 1.2) + 0.06 * _FORWARD)[:, None] * _SIDEWAYS
_CELLS = np.array([row * 7 + column + np.array((0, 7, 8, 1)) for row in range(6) for column in range(6)])[
    :, QUAD_CORNERS
]
POOL = _GRID.ravel()[_CELLS]
POOL_LIGHT = (
    (_LIGHT[:, None] * (1 - _SIDEWAYS**2) ** 1.5).ravel()[_CELLS, None] * np.append(LAMP, 0) * ON_GROUND
)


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
        lit = beam(sightings.feet / (aim * shine)) * np.sqrt(shine)
        sightings.light += (strength * ON_THINGS * lit)[:, None] * LAMP

"""Lay a soft shadow under each near thing, away from the sun.

Reads Camera, Daylight, Land, Look and Nearby; writes Ground.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground, Nearby
from components.level import Land, Look
from components.values.lens import RESTING_FOCAL
from components.values.numbers import clamp, ramp
from components.values.spaces import QUAD_CORNERS, Floats, Points, RiderPoints, Rows
from components.values.terrain import Terrain
from components.world import the
from systems.common.draping import under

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

# On hills the same outline is cut into rungs, so that it can follow the ground.
_ALONG = np.array((-0.05, 0.03, 0.25, 0.55, 0.78, 0.97, 1.1))
_CORE, _RIM = (np.interp(_ALONG, part.real[:3], part.imag[:3]) for part in (CORE, RIM))
RUNGS = (_ALONG[:, None] + 1j * np.column_stack((-_RIM, -_CORE, _CORE, _RIM))).ravel()
RUNG_SHADE = np.outer((0, 1, 1, 1, 1, 1, 0), (0, 1, 1, 0)).ravel()
_CELLS = np.array([4 * row + column + np.array((0, 4, 5, 1)) for row in range(6) for column in range(3)])
RUNG_CORNERS = _CELLS[:, QUAD_CORNERS].ravel()


def drape(
    ground: Ground, terrain: Terrain, camera: Camera, things: Rows, points: Points, depths: Floats
) -> None:
    """Each shadow's points are a row. It fades where the ground leaves it, as over the side of a bridge."""
    own = things["ground"].astype(float)[:, None]
    heights = under(terrain, camera, points, np.repeat(own, len(RUNGS))).heights
    reach = 1 + 0.15 * np.abs(points - points[:, :1])
    shade = depths[:, None] * RUNG_SHADE * ramp(np.abs(heights + camera.elevation - own) / reach, 2.5, 1.0)
    corners, colors = RiderPoints(points[:, RUNG_CORNERS]), shade[:, RUNG_CORNERS, None] * SHADE
    ground.draped.append(ground.lay(corners, colors, heights[:, RUNG_CORNERS]))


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

        land, shape = the(Land), RUNGS if the(Land).is_hilly else SHAPE.ravel()
        points = starts[seen, None] + away * (
            lengths[seen, None] * shape.real + widths[seen, None] * (1j * shape.imag)
        )
        depths = strength * things["opacity"][seen] * ramp(nearby.distances[close[seen]], REACH, 0.6 * REACH)
        if land.is_hilly:
            drape(the(Ground), land.terrain, camera, things.take(seen), points, depths)
        else:
            the(Ground).lay(RiderPoints(points), depths[:, None, None] * COLORS.reshape(-1, 4))

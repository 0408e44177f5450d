"""Lay the bike's shadow, and the red of its tail lamp at night.

Reads BikePose, Camera, Daylight, Feel, Land, Look and Moment; writes Ground.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import BikePose, Camera, Daylight, Feel, Ground, Moment
from components.level import Land, Look
from components.values.color import Color
from components.values.lens import RESTING_FOCAL
from components.values.numbers import clamp
from components.values.spaces import FORWARD, RIGHT, UP, RiderPoints
from components.world import the
from systems.common.draping import under

UNDERFOOT = 0.004, 0.008, 0.02, 0.4
RED = Color.of("#800805")
LONGEST = 2.2  # in heights
SIDES = 10
# A disc with a solid middle, whose rim fades out.
_RING = np.exp(1j * math.tau * np.arange(SIDES) / SIDES)
DISC = np.concatenate(([0], 0.65 * _RING, 1.1 * _RING))
CORNERS = np.array(
    [
        corners
        for a, b in ((1 + side, 1 + (side + 1) % SIDES) for side in range(SIDES))
        for corners in ((0, a, b), (a, a + SIDES, b + SIDES), (a, b + SIDES, b))
    ]
)
COVER = (CORNERS <= SIDES)[..., None].astype(float)
SHARES = np.array((np.ones(len(DISC)), DISC.real, DISC.imag), complex)


def oval(centre: complex, along: complex, half_width: float) -> tuple[complex, complex, complex]:
    """`along` runs from its middle to one end. Its points are these three, each in its SHARES."""
    return centre, along, 1j * along / abs(along) * half_width


class CastBikeShadow(esper.Processor):
    def process(self) -> None:
        camera = the(Camera)
        if not camera.sees_bike or not the(Look).shadows:
            return
        pose, daylight, land, ground = the(BikePose), the(Daylight), the(Land), the(Ground)
        foot, axes = pose.foot, pose.axes.tolist()
        _, up, ahead = (complex(axis[FORWARD], axis[RIGHT]) for axis in axes)
        ovals, colors = [oval(foot + 0.3 * up, 1.15 * ahead, 0.3 + 0.3 * abs(up))], [UNDERFOOT]
        if daylight.lamps_on:
            ovals.append(oval(foot - 1.7 * ahead, 0.9 * ahead, 0.7))
            colors.append(RED.light(daylight.darkness * (0.08 + 0.3 * clamp(4 * the(Feel).brake))))
        if is_sunny := daylight.sun_height > 0:
            stretch = min(RESTING_FOCAL / daylight.sun_height, LONGEST)
            away = cmath.rect(stretch, daylight.sun_bearing + math.pi - camera.heading)
            to_head = 1.5 * (up + away * axes[1][UP]) + 0.01
            side_on = abs((ahead * to_head.conjugate()).imag) / abs(to_head)
            ovals.append(oval(foot + to_head / 2, 0.5 * to_head, 0.3 + 0.5 * side_on))

        points, heights = np.array(ovals).dot(SHARES), np.zeros((len(ovals), *CORNERS.shape))
        if land.is_hilly:
            level = the(Moment).elevation
            heights = under(land.terrain, camera, points, level).heights
            # Over the side of a bridge it keeps near the deck's level, and does not stretch to the river.
            heights = np.maximum(heights, level - camera.elevation - 0.5 * np.abs(points - foot) - 0.4)
            heights = heights.take(CORNERS, axis=1)
        corners = points.take(CORNERS, axis=1)
        soft, paint = len(colors), np.array(colors)[:, None, None] * COVER
        ground.draped.append(ground.lay(RiderPoints(corners[:soft]), paint, heights[:soft]))
        if is_sunny:
            ground.shade(RiderPoints(corners[-1]), heights[-1])

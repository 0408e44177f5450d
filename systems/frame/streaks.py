"""Draw faint streaks of air past the picture's edges at speed, and nearer its middle in a slipstream.

Reads Camera, Daylight, Feel, Moment and View; writes DrawList.
"""

import cmath
import math

import esper
import numpy as np

from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.shown_bike import Feel
from components.values.color import WHITE, Color
from components.values.numbers import clamp, jumble
from components.values.spaces import flat_triangles
from components.world import the
from systems.common.riders import of_followed

COUNT = 16
FROM_RUSH = 0.3
STRONGEST = 0.42
LIFE = 22.0  # metres ridden
PHASES, BEARINGS = jumble(COUNT, 30), np.arange(COUNT) / COUNT
FIRST, ARC = -0.25, math.pi + 0.5  # radians; below these, the ground shows the speed
NEW_BEARING = 0.382  # of the arc, on from its last, each time that a streak starts again
# Along it, and across it, in shares of the way from the vanishing point to the picture's edge.
SHAPE = np.array((0, 0.24 + 0.004j, 0.24 - 0.004j))
NEAREST, TRAVEL = 0.55, 0.6
SHELTERED, INWARD, WAKE = 0.9, 0.38, Color.of("#D6F4FF")


class PaintStreaks(esper.Processor):
    def process(self) -> None:
        view, camera = the(View), the(Camera)
        feel = of_followed(Feel)
        rush = clamp((feel.rush - FROM_RUSH) / (1 - FROM_RUSH))
        strength = view.motion * max(STRONGEST * rush, SHELTERED * feel.shelter)
        if not strength or view.camera is CameraMode.TRACKSIDE:
            return
        lives, ages = np.divmod(PHASES + the(Moment).distance / LIFE, 1)
        rays = (NEAREST - INWARD * feel.shelter + TRAVEL * ages[:, None] ** 2 + SHAPE) * np.exp(
            1j * (FIRST + ARC * ((BEARINGS + NEW_BEARING * lives) % 1))
        )[:, None]
        corners = (rays.real * view.width + 1j * rays.imag * view.height) / 2
        corners += 1j * camera.horizon * cmath.rect(1, camera.roll)
        covers = (
            strength
            * min(the(Daylight).light, 1 - 0.5 * the(Daylight).enclosure) ** 2
            * np.sin(math.pi * ages)
        )
        the(DrawList).overlay.append(
            flat_triangles(corners, covers[:, None, None] * WHITE.mix(WAKE, feel.shelter).paint())
        )

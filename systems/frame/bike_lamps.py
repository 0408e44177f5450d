"""Put a glow round the brake light, and round both lamps at night.

Reads BikePose, Camera, Daylight and Feel; writes DrawList.
"""

import math

import esper
import numpy as np

from components.frame import BikePose, Camera, Daylight, DrawList, Feel
from components.values.bike_art import HEAD_LAMP, TAIL_LAMP
from components.values.numbers import clamp
from components.world import the
from systems.common.puffs import glow

TAIL, TAIL_COLOR = np.array(TAIL_LAMP), np.array((1.0, 0.13, 0.07, 0.25))
HEAD, HEAD_COLOR = np.array(HEAD_LAMP), np.array((1.0, 0.92, 0.68, 0.0))
HEAD_RADIUS = 0.55


class GlowBikeLamps(esper.Processor):
    def process(self) -> None:
        camera = the(Camera)
        if not camera.sees_bike:
            return
        daylight, brake = the(Daylight), clamp(4 * the(Feel).brake)
        night = daylight.darkness if daylight.lamps_on else 0.0
        if not (brake or night):
            return
        pose, effects = the(BikePose), the(DrawList).bike_effects
        from_behind = float(pose.axes[2] @ pose.origin) / math.hypot(*pose.origin.tolist())
        if tail := max(0.85 * brake, 0.4 * night) * clamp(0.5 + 2 * from_behind):
            radius = 0.22 + 0.1 * brake + 0.08 * night * brake
            effects += glow(pose.seen(TAIL), radius, tail * TAIL_COLOR, camera.focal)
        if head := night * clamp(0.3 - 1.5 * from_behind):
            effects += glow(pose.seen(HEAD), HEAD_RADIUS, head * HEAD_COLOR, camera.focal)

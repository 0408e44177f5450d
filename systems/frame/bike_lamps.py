"""Put a glow round each bike's brake light, and round both lamps at night or in a tunnel.

Reads BikePose, Daylight and Feel; writes DrawList.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import BikeDraw, DrawList
from components.shown_bike import BikePose, Feel
from components.values.bike_art import HEAD_LAMP, TAIL_LAMP
from components.values.numbers import clamp
from components.world import the
from systems.common.puffs import puffs

LAMPS = np.array((TAIL_LAMP, HEAD_LAMP))
TAIL_COLOR, HEAD_COLOR = np.array((1.0, 0.13, 0.07, 0.25)), np.array((1.0, 0.92, 0.68, 0.0))
HEAD_RADIUS = 0.55
IN_TUNNEL, IN_MURK = 0.6, 0.5  # of their glow at night


def glow(bike: BikeDraw, pose: BikePose, brake: float, night: float) -> None:
    from_behind = float(pose.axes[2] @ pose.origin / np.linalg.norm(pose.origin))
    tail = max(0.85 * brake, 0.4 * night) * clamp(0.5 + 2 * from_behind)
    head = night * clamp(0.3 - 1.5 * from_behind)
    if not (tail or head):
        return
    radii = np.array((0.22 + 0.1 * brake + 0.08 * night * brake, HEAD_RADIUS))
    colors = np.array((tail * TAIL_COLOR, head * HEAD_COLOR))
    bike.effects.append(puffs(pose.seen(LAMPS), radii, colors, bike))


class GlowBikeLamps(esper.Processor):
    def process(self) -> None:
        daylight = the(Daylight)
        night = max(daylight.darkness if daylight.lamps_on else 0.0, IN_TUNNEL * daylight.enclosure)
        night = max(night, IN_MURK * daylight.is_murky)
        for entity, (pose, feel) in esper.get_components(BikePose, Feel):
            if pose.is_seen and (feel.brake or night):
                glow(the(DrawList).bikes[entity], pose, clamp(4 * feel.brake), night)

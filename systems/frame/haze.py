"""Fade far things toward the sky's colour.

Reads Camera, Daylight, Land and Look; writes DrawList, Ground and Sightings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Ground, Sightings
from components.level import Look
from components.values.color import Color
from components.values.lens import HORIZON
from components.values.spaces import FLAT_COLUMNS, FORWARD, RGB, RIGHT, Floats, Floats32, bands
from components.values.terrain import AT_LANDS_END
from components.world import the
from systems.common.landforms import Hilly, landform

PEAKS = 0.08  # the haze on high ground, which stands above the worst of it
GRASS_CLEAR_TO = 70.0  # metres


def veil(triangles: Floats32, color: Color, shares: Floats) -> None:
    channels = triangles.reshape(-1, FLAT_COLUMNS).T[RGB]  # numpy is quicker along a long axis
    channels += (np.array(color.paint()[:3], np.float32)[:, None] - channels.copy()) * shares.ravel()


def veil_grass(draw: DrawList, at_horizon: float, camera: Camera) -> None:
    """It goes under the low land, which overlaps it by a pixel."""
    below, thickest = -camera.focal * camera.height, draw.haze.paint(at_horizon)
    heights = below / GRASS_CLEAR_TO, below / HORIZON, 0.0
    draw.far_haze.append(bands(camera.half_width, heights, (draw.haze.paint(0), thickest, thickest)))


class AddHaze(esper.Processor):
    def process(self) -> None:
        if not the(Look).haze:
            return
        draw, sightings, land = the(DrawList), the(Sightings), landform()
        draw.haze, sightings.haze = the(Daylight).haze, land.haze_at(sightings.distances)
        for patch in the(Ground).surfaces:
            veil(patch, draw.haze, land.haze_at(np.hypot(patch[..., RIGHT], patch[..., FORWARD])))
        if isinstance(land, Hilly):  # it hazes itself, and the mountains' feet match the furthest of it
            furthest, into_plain = AT_LANDS_END, land.terrain.mountainous
        else:
            furthest, into_plain = float(land.haze_at(np.array(HORIZON))), 0.0
            veil_grass(draw, furthest, the(Camera))
        if draw.skyline:
            draw.skyline.haze, draw.skyline.into_plain = (furthest, PEAKS), into_plain

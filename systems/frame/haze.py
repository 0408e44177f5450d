"""Fade far things toward the sky's colour.

Reads Camera, Daylight, Land and Look; writes DrawList, Ground and Sightings.
"""

import esper
import numpy as np

from components.frame import Camera, Daylight, DrawList, Ground, Sightings
from components.level import Land, Look
from components.values import terrain
from components.values.color import Color
from components.values.lens import HORIZON
from components.values.numbers import ramp
from components.values.spaces import FLAT_COLUMNS, FORWARD, RGB, RIGHT, UP, Floats, Floats32, bands
from components.world import the

THICKEST, HALF_AT = 0.5, 700.0
PEAKS = 0.08  # the haze on high ground, which stands above the worst of it
PEAK_HEIGHT, FEET_HEIGHT = 200.0, 40.0  # pixels
GRASS_CLEAR_TO = 70.0  # metres


def haze_at(distances: Floats) -> Floats:
    return THICKEST * distances / (distances + HALF_AT)


AT_HORIZON = float(haze_at(np.array(HORIZON)))


def veil(triangles: Floats32, color: Color, shares: Floats) -> None:
    channels = triangles.reshape(-1, FLAT_COLUMNS).T[RGB]  # numpy is quicker along a long axis
    channels += (np.array(color.paint()[:3], np.float32)[:, None] - channels.copy()) * shares.ravel()


def veil_mountains(draw: DrawList, at_foot: float, zoom: float) -> None:
    for land in draw.land:
        veil(land, draw.haze, at_foot + (PEAKS - at_foot) * ramp(land[..., UP], 0, PEAK_HEIGHT * zoom))


class AddHaze(esper.Processor):
    def process(self) -> None:
        if not the(Look).haze:
            return
        draw, sightings, camera, daylight = the(DrawList), the(Sightings), the(Camera), the(Daylight)
        draw.haze = daylight.haze
        if (land := the(Land)).is_hilly:  # the mountains' feet match the furthest land
            sightings.haze = terrain.haze_at(sightings.distances)
            veil_mountains(draw, terrain.AT_LANDS_END, camera.zoom)
            for mountains in draw.land:
                feet = ramp(mountains[..., UP], FEET_HEIGHT * camera.zoom, 0)
                veil(mountains, draw.grass, land.terrain.mountainous * feet)
            return
        sightings.haze = haze_at(sightings.distances)
        veil_mountains(draw, AT_HORIZON, camera.zoom)
        # Under the low land, which overlaps it by a pixel.
        below, thickest = -camera.focal * camera.height, draw.haze.paint(AT_HORIZON)
        heights = below / GRASS_CLEAR_TO, below / HORIZON, 0.0
        draw.land.insert(0, bands(camera.half_width, heights, (draw.haze.paint(0), thickest, thickest)))

        for patch in the(Ground).surfaces:
            veil(patch, draw.haze, haze_at(np.hypot(patch[..., RIGHT], patch[..., FORWARD])))

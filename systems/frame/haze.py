"""Fade far things toward the sky's colour.

Reads Daylight and Camera; writes Sightings, Ground and DrawList.
"""

import esper
import numpy as np

from components.frame import Camera, Daylight, DrawList, Ground, Sightings
from components.level import Look
from components.values.lens import EYE_HEIGHT, HORIZON
from components.values.numbers import ramp
from components.values.spaces import FORWARD, RGB, RIGHT, UP, Floats, flat_triangles
from components.world import the

THICKEST, HALF_AT = 0.5, 700.0
PEAKS = 0.08  # the haze on high ground, which stands above the worst of it
PEAK_HEIGHT = 200.0
GRASS_DISTANCES = np.array(
    (25.0, 60.0, 150.0, HORIZON, np.inf)
)  # the haze on the grass is drawn in these bands
BAND_SIDES = np.tile([(-1, 1, 1), (-1, 1, -1)], (4, 1))
BAND_ROWS = np.repeat(np.arange(4), 2)[:, None] + np.tile([(0, 0, 1), (0, 1, 1)], (4, 1))


def haze_at(distances: Floats) -> Floats:
    return THICKEST * distances / (distances + HALF_AT)


AT_HORIZON = float(haze_at(np.array(HORIZON)))
GRASS_HAZE = np.array((0.0, *haze_at(GRASS_DISTANCES[1:-1]), AT_HORIZON))


class AddHaze(esper.Processor):
    def process(self) -> None:
        if not the(Look).haze:
            return
        draw, sightings, camera, daylight = the(DrawList), the(Sightings), the(Camera), the(Daylight)
        draw.haze = daylight.sky_horizon.mix(daylight.sky_top, 0.3).times(1.06)
        color = np.array(draw.haze, np.float32) / 255
        sightings.haze = haze_at(sightings.distances)

        for land in draw.land:
            share = AT_HORIZON + (PEAKS - AT_HORIZON) * ramp(land[..., UP], 0, PEAK_HEIGHT * camera.zoom)
            land[..., RGB] += (color - land[..., RGB]) * share[..., None]
        # Under the low land, which overlaps it by a pixel.
        bands = camera.half_width * BAND_SIDES - 1j * camera.focal * (EYE_HEIGHT / GRASS_DISTANCES)[BAND_ROWS]
        draw.land.insert(0, flat_triangles(bands, GRASS_HAZE[BAND_ROWS, None] * draw.haze.paint()))

        for patch in the(Ground).surfaces:
            share = haze_at(np.hypot(patch[..., RIGHT], patch[..., FORWARD]))
            patch[..., RGB] += (color - patch[..., RGB]) * share[..., None]

"""Start the picture with the grass and the sky.

Reads Camera, Daylight, Land, Palette and View; writes DrawList.
"""

import esper
import numpy as np

from components.frame import Camera, Daylight, DrawList, View
from components.level import Land, Palette
from components.values.lens import HEIGHT
from components.values.spaces import flat_triangles
from components.world import the

FADE_HEIGHT = 240  # pixels above the horizon at which the sky has its top colour
QUAD = np.array([(-1, 1, 1), (-1, 1, -1)])
IS_UPPER = np.array([(0, 0, 1), (0, 1, 1)])


class PaintSky(esper.Processor):
    def process(self) -> None:
        draw, daylight, camera, view = the(DrawList), the(Daylight), the(Camera), the(View)
        land = the(Land)
        draw.grass = (land.terrain.plain if land.is_hilly else the(Palette).grass).times(daylight.light)
        draw.bike_effects, draw.cockpit, draw.overlay = [], [], []
        draw.roll, draw.horizon = camera.roll, camera.horizon
        fade = FADE_HEIGHT * min(view.width, view.height) / HEIGHT
        heights = np.array((0, fade, max(camera.half_height, fade)))
        colors = np.array((daylight.sky_horizon.paint(), daylight.sky_top.paint(), daylight.sky_top.paint()))
        rows = np.concatenate((IS_UPPER, IS_UPPER + 1))
        corners = np.concatenate((QUAD, QUAD)) * camera.half_width + 1j * heights[rows]
        draw.sky = [flat_triangles(corners, colors[rows])]

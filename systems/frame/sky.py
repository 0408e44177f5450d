"""Start the picture with the grass and the sky.

Reads Camera, Daylight, Land, Look, Palette and View; writes DrawList.
"""

import esper

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, View
from components.level import Land, Look, Palette
from components.values.lens import HEIGHT
from components.values.spaces import bands
from components.values.terrain import AT_LANDS_END
from components.world import the
from systems.common.landforms import landform

FADE_HEIGHT = 240  # pixels above the horizon at which the sky has its top colour


class PaintSky(esper.Processor):
    def process(self) -> None:
        draw, daylight, camera, view = the(DrawList), the(Daylight), the(Camera), the(View)
        draw.grass = landform().color(the(Palette)).times(daylight.light)
        draw.far_haze, draw.marks, draw.cockpit, draw.overlay = [], [], [], []
        draw.roll, draw.horizon = camera.roll, camera.horizon
        fade = FADE_HEIGHT * min(view.width, view.height) / HEIGHT
        heights, top = (0, fade, max(camera.half_height, fade)), daylight.sky_top.paint()
        draw.sky = [bands(camera.half_width, heights, (daylight.sky_horizon.paint(), top, top))]
        if the(Look).haze:
            draw.haze = daylight.haze
            if the(Land).is_hilly:  # the far plain matches the furthest land
                draw.grass = draw.grass.mix(draw.haze, AT_LANDS_END)

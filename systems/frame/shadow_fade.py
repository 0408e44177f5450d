"""Say how dark shadows are, and fade them out with distance, before they get thin enough to flicker.

Reads Air, Camera, Daylight, Land and Look; writes DrawList.
"""

import esper

from components.air import Air
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Land, Look
from components.values.casters import SHADOW_REACH, SHADOWS_FADE_FROM
from components.values.numbers import clamp
from components.values.spaces import bands
from components.world import the

DARKEST = 0.36
FADES_BELOW = 60.0  # the sun's height


class FadeShadows(esper.Processor):
    def process(self) -> None:
        draw, camera = the(DrawList), the(Camera)
        draw.shade = DARKEST * clamp(the(Daylight).sun_height / FADES_BELOW) if the(Look).shadows else 0.0
        draw.shade *= the(Daylight).sunshine * clamp(1 - the(Air).weather.murk * SHADOW_REACH)
        draw.shadow_fade = []
        if draw.shade and not the(Land).is_hilly:  # the land's shader does it on hills
            below, grass = -camera.focal * camera.height, draw.grass.paint()[:3]
            heights = below / SHADOWS_FADE_FROM, below / SHADOW_REACH, 0.0
            colors = (*grass, 1 - draw.shade), (*grass, 1.0), (*grass, 1.0)
            draw.shadow_fade.append(bands(camera.half_width, heights, colors))

"""Fog the things, the mountains, a flat level's ground, and the light that lies on any.

Reads Air, Camera and Land; writes DrawList and Sightings.
"""

import esper
import numpy as np

from components.air import Air, fogged
from components.draw_list import DrawList, SkylineDraw
from components.frame import Camera, Sightings
from components.level import Land
from components.values.lens import HORIZON
from components.values.spaces import FORWARD, RGBA, ScreenTriangles
from components.world import the
from systems.common.sheets import sheet

MOUNTAINS = 5000.0  # metres off
IN_RAIN, IN_SNOW = 0.55, 1.2  # how much of them the heaviest of each hides
FEET_HIDDEN = 1.2  # times as much as their peaks
RINGS = np.array((0.025, 0.05, 0.09, 0.15, 0.22, 0.3, 0.4, 0.55, 0.75, 1.0))  # shares of how far one sees
SPOKES = np.linspace(-1, 1, 5)


def fog_things(sightings: Sightings, air: Air) -> None:
    clear = 1 - air.fog_at(sightings.distances)
    sightings.haze = 1 - (1 - sightings.haze) * clear
    sightings.sunshine *= 1 - air.weather.cloud / 2
    sightings.glow *= np.sqrt(clear)  # a lamp shows before what carries it does


def fog_mountains(skyline: SkylineDraw, air: Air) -> None:
    weather = air.weather
    hidden = max(
        float(fogged(np.array(MOUNTAINS), weather.murk)), IN_RAIN * weather.rain + IN_SNOW * weather.snow
    )
    feet, peaks = skyline.haze
    skyline.haze = feet + (1 - feet) * min(FEET_HIDDEN * hidden, 1), peaks + (1 - peaks) * min(hidden, 1)


def ground_veil(air: Air, camera: Camera, draw: DrawList) -> ScreenTriangles:
    """Bands of haze over flat ground, each thicker than the one before, up to the horizon."""
    ranges = np.minimum(RINGS[: RINGS.searchsorted(HORIZON * air.murk) + 1] / air.murk, HORIZON)
    rights = SPOKES * camera.half_width
    ups = np.outer(-camera.height / ranges, np.hypot(camera.focal, rights))
    colors = np.outer(air.fog_at(np.append(ranges, ranges[-1])), draw.haze.paint())
    colors[0] = 0  # the near ground, which is most of the picture, is left alone
    return sheet(rights, np.vstack((ups, 0 * rights)), colors[:, None])


class AddFog(esper.Processor):
    def process(self) -> None:
        air = the(Air)
        if not air.murk:
            return
        draw = the(DrawList)
        fog_things(the(Sightings), air)
        if draw.skyline:
            fog_mountains(draw.skyline, air)
        if not the(Land).is_hilly:
            draw.ground.append(ground_veil(air, the(Camera), draw))
        for decals in draw.decals:
            decals[..., RGBA] *= 1 - air.fog_at(decals[..., FORWARD, None].astype(float))

"""Hang banks of cloud over the sky, and veil them in fog.

Reads Air, Camera, Daylight and Moment; writes DrawList.
"""

from functools import lru_cache

import esper
import numpy as np

from components.air import Air, fogged
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.values.color import Color
from components.values.numbers import STEPS_PER_SECOND, ramp
from components.values.spaces import Floats
from components.world import the
from systems.common.sheets import sheet

COLUMNS = 64
# For each bank's lower edge, from the horizon up: its slope, and how many billows it has in a full circle.
SLOPES = np.array((0.0, 0.11, 0.21, 0.34, 0.56))[:, None]
BILLOWS = np.array((0, 53, 41, 31, 23))[:, None]
DRIFT = 0.012  # billows a second
SHADES = np.array((0.0, 0.36, 0.64, 0.92, 1.15))  # at that edge, from the horizon's colour to the top's
LIGHTER_ABOVE = 0.3
FIRST_AT = np.linspace(0.5, 0, len(SLOPES))  # cloud comes overhead first, and leaves a bright gap below
GAP_AT_SUNSET = 0.55
FOG_DEPTH = 600.0  # metres from the ground to the top of a fog


def edges_at(bearings: Floats, seconds: float) -> Floats:
    """(bank, bearing): slopes."""
    phases = bearings * BILLOWS / 2 + np.pi * DRIFT * seconds + 40 * SLOPES
    swell = np.sin(bearings * (BILLOWS // 5) + 90 * SLOPES)
    slopes: Floats = SLOPES * (1.1 - 0.11 * np.abs(np.sin(phases + 0.9 * swell)) ** 0.7 + 0.11 * swell)
    return slopes


@lru_cache(maxsize=1)
def colors_of(cloud: float, murk: float, warmth: float, sky: tuple[Color, Color], fog: Color) -> Floats:
    """For each bank's lower edge and then its upper, in turn."""
    low, top = (np.array(each.paint()) for each in sky)
    shades = np.column_stack((SHADES, np.maximum(SHADES - LIGHTER_ABOVE / 2, 0))).reshape(-1, 1)
    covers = ramp(cloud - FIRST_AT, 0, 0.5)
    covers[:2] *= 1 - GAP_AT_SUNSET * warmth * np.array((1, 0.5))
    colors = (low + shades * (top - low)).clip(0) * covers.repeat(2)[:, None]
    slopes = np.append(SLOPES.repeat(2)[1:], 2 * SLOPES[-1]) + 1e-6
    veils = fogged(FOG_DEPTH * np.hypot(1, 1 / slopes), murk)
    veils[0] = min(veils[0], 2 * veils[1])  # or the first wisp of fog would whiten the horizon
    veiled: Floats = colors + veils[:, None] * (fog.paint() - colors)
    return veiled


class PaintClouds(esper.Processor):
    def process(self) -> None:
        weather = the(Air).weather
        if not weather.cloud:
            return
        camera, daylight = the(Camera), the(Daylight)
        sky = daylight.sky_horizon, daylight.sky_top
        # The columns keep their bearings, so that a bank's outline does not crawl as the camera turns.
        step = 2.0 ** np.ceil(np.log2(2 * camera.half_angle / COLUMNS))
        first, last = ((camera.heading + side * camera.half_angle) / step for side in (-1, 1))
        bearings = step * np.arange(np.floor(first), np.ceil(last) + 1)
        aside = (bearings - camera.heading).clip(-1.55, 1.55)
        edges = camera.focal * edges_at(bearings, the(Moment).step / STEPS_PER_SECOND) / np.cos(aside)
        ups = np.vstack((edges.repeat(2, axis=0)[1:], np.maximum(edges[-1], camera.half_height)))
        colors = colors_of(weather.cloud, weather.murk, daylight.warmth, sky, daylight.haze)[:, None]
        draw, banks = the(DrawList), sheet(camera.focal * np.tan(aside), ups, colors, in_pairs=True)
        draw.sky = [banks] if colors[..., 3].min() == 1 else [*draw.sky, banks]

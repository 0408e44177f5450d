"""Paint the mountains, their snow and the low land.

Reads Camera, Daylight, Land, Palette and Skyline; writes DrawList.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList, SkylineDraw
from components.frame import Camera
from components.level import Palette, Range, Skyline
from components.values.color import Color
from components.values.spaces import Floats, Rows
from components.world import the
from systems.common.landforms import landform

DAY_SNOW, NIGHT_SNOW = Color.of("#EEF3F8"), Color.of("#465468")
SNOW_SAG = 10 / 23.5  # the snow comes down furthest under the summit
RIDGE_SAG = 0.2  # pixels that a ridge may stray from the straight edges that draw it
WIDEST_COLUMN = 0.04  # radians
HILL_STEP = 0.1
CORNER = np.dtype([("place", "f4", 3), ("color", "f4", 3), ("parts", "f4", 2)])
SNOW, LOW_LAND = (1, 0), (0, 1)


def ridge(mountains: Range, off_centre: Floats) -> Floats:
    slow, quick = mountains.ripples
    ripples = 0.6 + 0.24 * np.cos(slow * off_centre) + 0.16 * np.cos(quick * off_centre + 1)
    heights: Floats = mountains.height * np.cos(np.pi * off_centre / (2 * mountains.half_width)) * ripples
    return heights


def columns_of(mountains: Range) -> Floats:
    """Where to measure the ridge: closer together where it bends sharply, and where it has snow."""
    fine, step = np.linspace(-mountains.half_width, mountains.half_width, 2000, retstep=True)
    crest = ridge(mountains, fine)
    bend = np.abs(np.gradient(np.gradient(crest, step), step))
    snowy = crest > (math.inf if mountains.snow_line is None else mountains.snow_line - 5)
    density = np.maximum(np.sqrt(bend / (8 * RIDGE_SAG)), (1 + 3 * snowy) / WIDEST_COLUMN)
    counted = np.cumsum(density * step)
    return np.interp(np.linspace(counted[0], counted[-1], math.ceil(counted[-1]) + 1), counted, fine)


def low_land(bearings: Floats) -> Floats:
    heights: Floats = 18 + 12 * np.sin(0.9 * bearings + 1.9)
    return heights


def _band(bearings: Floats, bottom: Floats, top: Floats, **paint: Sequence[float]) -> Rows:
    (columns,) = ((top > bottom)[:-1] | (top > bottom)[1:]).nonzero()
    columns = columns[:, None] + (0, 1, 1, 0, 1, 0)
    heights = np.where((0, 0, 1, 0, 1, 1), top[columns], bottom[columns])
    corners = np.zeros(columns.shape, CORNER)
    corners["place"] = np.stack((np.cos(bearings[columns]), np.sin(bearings[columns]), heights), axis=-1)
    for name, value in paint.items():
        corners[name] = value
    return corners.ravel()


@lru_cache(maxsize=4)
def outline(skyline: Skyline) -> Rows:
    """Its triangles' corners, in paint order: each range with its snow, and then the low land."""
    bands = []
    for mountains in skyline.ranges:
        off_centre = columns_of(mountains)
        bearings, crest = mountains.bearing + off_centre, ridge(mountains, off_centre)
        bands.append(_band(bearings, 0 * crest, crest, color=mountains.color.paint()[:3]))
        if (line := mountains.snow_line) is not None:
            foot = np.minimum(crest, line - SNOW_SAG * (crest - line)).clip(0)
            bands.append(_band(bearings, foot, crest, parts=SNOW))
    bearings = np.linspace(-math.pi, math.pi, math.ceil(math.tau / HILL_STEP))
    hills = skyline.hills * low_land(bearings)
    hills[0] = hills[-1]  # the wave does not close by itself
    return np.concatenate((*bands, _band(bearings, 0 * hills - 1, hills, parts=LOW_LAND)))


class PaintMountains(esper.Processor):
    def process(self) -> None:
        daylight, camera = the(Daylight), the(Camera)
        the(DrawList).skyline = SkylineDraw(
            outline(the(Skyline)),
            camera.heading,
            camera.focal,
            daylight.light,
            snow=DAY_SNOW.mix(NIGHT_SNOW, daylight.darkness),
            lowland=landform().color(the(Palette)).times(daylight.light),
        )

"""Choose the land that is in view, and light it.

Reads Camera, Daylight, Land, Look, Lookout, Moment, Palette and View; writes DrawList and Surroundings.
"""

import cmath
import math

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Lookout, Moment, View
from components.land_draw import LandDraw, Vector
from components.level import Land, Look, Palette
from components.values.bike_art import Tint
from components.values.color import WHITE, Color
from components.values.lens import RESTING_FOCAL
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.spaces import Floats, Ints
from components.values.sun import SUN_RADIUS
from components.values.terrain import Terrain
from components.world import the
from systems.common.near_chunks import NearChunks
from systems.common.surroundings import round_camera

NOON, SUNSET, NIGHT = np.array(((0.52, 0.5, 0.4), (0.85, 0.5, 0.22), (0.26, 0.3, 0.36)))
AURORA = np.array((0.3, 1.25, 0.4))  # on the slopes that face it
UNDER_AURORA = np.array((0.74, 1.1, 0.92))  # on level ground
UNTINTED = 200  # a channel of the palette's sunlight that changes nothing
HIGH_GLINT, LOW_GLINT = Color.of("#FFF8E0"), Color.of("#FFC470")
SOFTENING = 0.45  # under cloud, slopes still differ enough to show their shape
LOWEST_SUN = 0.3  # radians
GOLDEN_BELOW = 150.0  # pixels; the light begins to turn at half as high again
TWILIGHT = 90.0  # pixels below the horizon at which the sun's light has given way to the night's


def chunks_round(middle: complex, terrain: Terrain) -> NearChunks:
    return NearChunks.round(middle, terrain.chunks, terrain.chunk_index, terrain.reach)


def in_view(terrain: Terrain, camera: Camera) -> tuple[Ints, Floats]:
    """Its chunks and how far off they are, nearest first, so that the depth test spares those behind."""
    chunks, gaps = round_camera(chunks_round, terrain).over(the(Lookout).horizon).in_view(camera)
    order = gaps.argsort()
    return chunks[order], gaps[order]


def toward(bearing: float, altitude: float) -> Vector:
    level = cmath.rect(math.cos(altitude), bearing)
    return level.real, level.imag, math.sin(altitude)


def shade_of(palette: Palette, daylight: Daylight) -> Color:
    """It has its colour from a clear sky."""
    return palette.shade.mix(WHITE, daylight.cloud)


def tint_of_ground(palette: Palette, daylight: Daylight, risen: float) -> Tint:
    """In the open. `risen` is the share of the sun that shows."""
    lowness = clamp(1.5 - daylight.sun_height / GOLDEN_BELOW)
    sunlit = 1 + lowness * (np.array(palette.sunlight) / UNTINTED - 1)
    shaded = np.array(shade_of(palette, daylight)) / 255 * (1 + daylight.aurora * (UNDER_AURORA - 1))
    red, green, blue = (shaded + risen * (sunlit - shaded)).tolist()
    return red, green, blue


class ShowLand(esper.Processor):
    def process(self) -> None:
        land = the(Land)
        if not land.is_hilly:
            return
        camera, daylight, look, palette = the(Camera), the(Daylight), the(Look), the(Palette)
        night, altitude = (
            clamp(-daylight.sun_height / TWILIGHT),
            math.atan(daylight.sun_height / RESTING_FOCAL),
        )
        sunlight = NOON + daylight.warmth * (SUNSET - NOON)
        sunlight += night * (NIGHT + daylight.aurora * (AURORA - NIGHT) - sunlight)
        red, green, blue = (sunlight * (1 - SOFTENING * daylight.cloud)).tolist()
        risen = clamp(1 + daylight.sun_height / SUN_RADIUS) * (1 - daylight.cloud)
        the(DrawList).hills = LandDraw(
            land.terrain,
            *in_view(land.terrain, camera),
            quality=the(View).quality,
            eye=(camera.place.real, camera.place.imag, camera.elevation + camera.height),
            heading=camera.heading,
            focal=camera.focal,
            seconds=the(Moment).step / STEPS_PER_SECOND,
            sun=toward(daylight.sun_bearing, max(abs(altitude), LOWEST_SUN)),
            true_sun=toward(daylight.sun_bearing, altitude),
            sunlight=(red, green, blue),
            gold=tint_of_ground(palette, daylight, risen),
            skylight=shade_of(palette, daylight).paint()[:3],
            glint=(*HIGH_GLINT.mix(LOW_GLINT, daylight.warmth).paint()[:3], risen * look.reflections),
            light=daylight.light,
            night=night,
            darkness=daylight.darkness,
            dazzle=daylight.dazzle,
            lamplight=daylight.lamplight,
            haze=float(look.haze),
            sky=(daylight.sky_top, daylight.sky_horizon),
            reflection=float(look.reflections),
            sway=float(look.sway),
            grain=float(look.grain),
        )

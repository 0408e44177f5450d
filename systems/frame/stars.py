"""Bring out the stars, which turn about the pole as the sun does.

Reads Camera, Daylight, Look, Moment, SunPath and View; writes DrawList.
"""

import cmath
import math

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.level import Look
from components.values.lens import HEIGHT
from components.values.numbers import jumble, ramp
from components.values.spaces import RGBA, Floats, Points, flat_triangles
from components.values.sun import SunPath
from components.world import the

COUNT = 1500
TOWARD_POLE = 2 * jumble(COUNT, 1) - 1
ROUND_POLE = np.sqrt(1 - TOWARD_POLE**2) * np.exp(1j * math.tau * jumble(COUNT, 2))
BRIGHTNESS = 0.3 + 0.7 * jumble(COUNT, 3) ** 4
TINTS = np.array((0.82, 0.9, 1.0, 0.0)) + jumble(COUNT, 4)[:, None] * np.array((0.18, 0.04, -0.18, 0.0))
FIRST_DARKNESS = 0.4  # the brightest show from here, and the faintest at full night

# A point of light that fades to its rim, so that it keeps its brightness as it slides over the pixels.
SPOT = np.array([(0, 1j**corner, 1j ** (corner + 1)) for corner in range(4)])


def star_places(sun: SunPath, step: float) -> tuple[Points, Floats]:
    """Each star's direction: `north + east * 1j`, and up."""
    turned = ROUND_POLE * np.exp(1j * sun.hour_angle(step))
    sin, cos = math.sin(sun.latitude), math.cos(sun.latitude)
    return cos * TOWARD_POLE - sin * turned.real - 1j * turned.imag, sin * TOWARD_POLE + cos * turned.real


class PaintStars(esper.Processor):
    def process(self) -> None:
        darkness, camera, view = the(Daylight).darkness, the(Camera), the(View)
        if darkness <= FIRST_DARKNESS or not the(Look).stars or the(Daylight).is_overcast:
            return
        night = (darkness - FIRST_DARKNESS) / (1 - FIRST_DARKNESS)
        level, up = star_places(the(SunPath), the(Moment).step)
        level *= cmath.rect(1, -camera.heading)
        ahead = level.real / camera.focal
        on_screen = (np.abs(level.imag) < ahead * camera.half_width) & (up < ahead * camera.half_height)
        (seen,) = (on_screen & (up > 0) & (1 - night < BRIGHTNESS)).nonzero()
        level, slope, brightness = level[seen], up[seen] / np.abs(level[seen]), BRIGHTNESS[seen]
        shine = (brightness - (1 - night)) * ramp(slope, 0.0, 0.2) * 1.4
        size = (1.3 + brightness) * max(1, math.sqrt(min(view.width, view.height) / HEIGHT))
        centres = camera.focal * (level.imag + 1j * up[seen]) / level.real
        corners = centres[:, None, None] + size[:, None, None] * SPOT
        stars = flat_triangles(corners.reshape(-1, 3), (0.0, 0.0, 0.0, 0.0))
        stars[:, 0, RGBA] = (TINTS.take(seen, axis=0) * shine[:, None]).repeat(len(SPOT), axis=0)
        the(DrawList).sky.append(stars)

"""Which way shadows fall."""

import cmath
import math
from typing import NamedTuple

from components.daylight import Daylight
from components.frame import Camera
from components.values.lens import RESTING_FOCAL

LONGEST, UNDER_CLOUD = 6.0, 0.2  # in heights


class Sunbeam(NamedTuple):
    bearing: float
    """That the light travels on."""
    away: complex
    """A metre that way, as the camera sees it."""
    stretch: float
    """A shadow's length, in heights."""


def sunbeam(daylight: Daylight, camera: Camera) -> Sunbeam | None:
    if daylight.sun_height <= 0:
        return None
    bearing, stretch = daylight.sun_bearing + math.pi, min(RESTING_FOCAL / daylight.sun_height, LONGEST)
    stretch += daylight.cloud * (min(stretch, UNDER_CLOUD) - stretch)  # its light comes from overhead
    return Sunbeam(bearing, cmath.rect(1, bearing - camera.heading), stretch)

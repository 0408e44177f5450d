"""The sun's real arc, and the darkness that follows from it. Heights are pixels at the resting lens."""

import math
from dataclasses import dataclass

from components.values.lens import RESTING_FOCAL
from components.values.numbers import clamp
from components.world import resource

SUN_RADIUS = 46.0
DARKNESS_AT_SUNSET = 0.6
WARMTH_REACH = 110.0  # the horizon is warm while the sun is within this of it
AURORA_FROM = 0.6  # darkness
BRIGHT_AURORA = 0.3  # from here, it is light enough to see by


@resource
@dataclass(frozen=True, slots=True)
class SunPath:
    """In radians. The defaults are a winter afternoon, half way to the pole."""

    start_hour_angle: float = math.radians(10)
    turn_per_step: float = math.radians(0.015)
    latitude: float = math.radians(45)
    declination: float = math.radians(-23.44)
    aurora: float = 0.0
    """How bright that is on a clear night, from 0 to 1."""

    def hour_angle(self, step: float) -> float:
        return self.start_hour_angle + self.turn_per_step * step

    def place(self, step: float) -> tuple[float, float]:
        """The sun's bearing and height."""
        return self.place_at(self.hour_angle(step))

    def aurora_at(self, height: float, cloud: float = 0.0) -> float:
        """With the sun at that height. It comes out as the twilight goes."""
        night = clamp((darkness_at(height) - AURORA_FROM) / (1 - AURORA_FROM))
        return self.aurora * night * (1 - cloud)

    def place_at(self, hour: float) -> tuple[float, float]:
        """The same, at an hour angle."""
        sin, cos = math.sin(self.latitude), math.cos(self.latitude)
        toward_pole, off_axis = math.sin(self.declination), math.cos(self.declination)
        up = sin * toward_pole + cos * off_axis * math.cos(hour)
        north = cos * toward_pole - sin * off_axis * math.cos(hour)
        east = -off_axis * math.sin(hour)
        return math.atan2(east, north), RESTING_FOCAL * up / max(math.hypot(north, east), 1e-9)


FULL_DAY_HEIGHT = SunPath().place(0)[1]


def darkness_at(height: float) -> float:
    if height >= -SUN_RADIUS:
        fallen = max(FULL_DAY_HEIGHT - height, 0) / (FULL_DAY_HEIGHT + SUN_RADIUS)
        return DARKNESS_AT_SUNSET * fallen**2
    return clamp(DARKNESS_AT_SUNSET + (1 - DARKNESS_AT_SUNSET) * (-SUN_RADIUS - height) / SUN_RADIUS)


def warmth_at(height: float) -> float:
    return 1 - clamp(abs(height) / WARMTH_REACH)

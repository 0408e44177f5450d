"""The sun as an assignment's clock: it runs to the light that is named, and gets there as the time ends."""

import math
from dataclasses import replace

from components.values.sun import SunPath
from game.level.build.sky import AXIAL_TILT, hour_angle_at
from game.level.schema.assignments import AssignmentSpec

# The sun's height in degrees at the start and the end. At sunset its disc has just gone.
HEIGHTS = {"sunset": (12.0, -3.8), "sunrise": (-6.5, 5.0)}
BACKLIT = {"sunset": (16.0, 0.7), "sunrise": (-5.5, 10.5)}  # such a picture needs the sun above the horizon
NOON, NIGHT = (-35.0, 0.0), (135.0, 180.0)  # hour angles
DARK = -8.0  # degrees


def _height(sun: SunPath, hour_angle: float) -> float:
    across = math.cos(sun.latitude) * math.cos(sun.declination) * math.cos(math.radians(hour_angle))
    return math.degrees(math.asin(math.sin(sun.latitude) * math.sin(sun.declination) + across))


def _hour_angle(sun: SunPath, height: float) -> float:
    """Degrees after noon at which the sun is that high, or as nearly as it gets."""
    wanted = math.sin(math.radians(height)) - math.sin(sun.latitude) * math.sin(sun.declination)
    swing = max(math.cos(sun.latitude) * math.cos(sun.declination), 1e-9)
    return math.degrees(math.acos(min(max(wanted / swing, -1), 1)))


def _in_season(sun: SunPath, light: str) -> SunPath:
    """On its own date if that has such a light, since near a pole not every day does."""
    if light == "night":
        winter = -math.copysign(math.radians(AXIAL_TILT), sun.latitude)
        return sun if _height(sun, NIGHT[0]) < DARK else replace(sun, declination=winter)
    has_it = _height(sun, 0) > HEIGHTS["sunrise"][1] and (light == "noon" or _height(sun, 180) < DARK)
    return sun if has_it else replace(sun, declination=0.0)


def _hour_angles(sun: SunPath, spec: AssignmentSpec) -> tuple[float, float]:
    if (light := spec.light) not in HEIGHTS:
        return NOON if light == "noon" else NIGHT
    first, last = (_hour_angle(sun, height) for height in (BACKLIT if spec.is_backlit else HEIGHTS)[light])
    return (first, last) if light == "sunset" else (-first, -last)


def sun_for(spec: AssignmentSpec, sun: SunPath, steps: int) -> SunPath:
    if not (spec.time and spec.until):
        sun = _in_season(sun, spec.light)
    first, last = _hour_angles(sun, spec)
    first = hour_angle_at(spec.time) if spec.time else first
    last = hour_angle_at(spec.until) if spec.until else last
    turn = math.radians((last - first) % 360)
    return replace(sun, start_hour_angle=math.radians(first), turn_per_step=turn / steps)

"""A level's [sun] and [mountains], in the units that the systems use."""

import datetime
import math

from components.level import Range, Skyline
from components.values.color import Color
from components.values.lens import RESTING_FOCAL
from components.values.numbers import STEPS_PER_SECOND
from components.values.sun import SunPath
from game.land.seasons import Almanac, almanac_at
from game.level.schema.surroundings import MountainsSpec, RangeSpec, SunSpec

AXIAL_TILT = 23.44
SOLSTICE = datetime.date(2000, 12, 21)
SECONDS_A_DEGREE = 240


def hour_angle_at(time: str) -> float:
    """Degrees after noon."""
    seconds = sum(int(part) * unit for part, unit in zip(time.split(":"), (3600, 60, 1), strict=False))
    return seconds / SECONDS_A_DEGREE - 180


def sun_path(sun: SunSpec) -> SunPath:
    days = (datetime.date.fromisoformat(f"{SOLSTICE.year}-{sun.date}") - SOLSTICE).days
    return SunPath(
        start_hour_angle=math.radians(hour_angle_at(sun.time)),
        turn_per_step=math.radians(sun.pace / (STEPS_PER_SECOND * SECONDS_A_DEGREE)),
        latitude=math.radians(sun.latitude),
        declination=math.radians(-AXIAL_TILT * math.cos(math.tau * days / 366)),
        aurora=sun.aurora,
    )


def almanac_of(sun: SunSpec, elevation: float) -> Almanac:
    """The default date is there for its light, and is no reason for bare trees."""
    day = datetime.date.fromisoformat(f"{SOLSTICE.year}-{sun.date}").timetuple().tm_yday
    return almanac_at(sun.latitude, elevation, day if "date" in sun.model_fields_set else None)


def _pixels(degrees: float) -> float:
    return RESTING_FOCAL * math.tan(math.radians(degrees))


def _range(written: RangeSpec) -> Range:
    snow_line = None if written.snow is None else _pixels(written.snow)
    bearing, half_width = math.radians(written.bearing), math.radians(written.width / 2)
    ripples = written.ripples[0], written.ripples[1]
    return Range(bearing, half_width, _pixels(written.height), ripples, Color.of(written.color), snow_line)


def skyline(mountains: MountainsSpec) -> Skyline:
    ranges = Skyline().ranges if mountains.ranges is None else tuple(map(_range, mountains.ranges))
    return Skyline(ranges, mountains.hills)

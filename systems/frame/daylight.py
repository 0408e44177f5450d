"""Work out the light from the sun's height. Reads Moment, SunPath and Palette; writes Daylight."""

import esper

from components.daylight import Daylight
from components.frame import Moment
from components.level import Palette
from components.values.sun import SunPath, darkness_at, warmth_at
from components.world import the

WARMEST = 0.85  # a little of the sky's own colour always shows at the horizon


def daylight_at(step: float, sun: SunPath, palette: Palette) -> Daylight:
    bearing, height = sun.place(step)
    darkness, warmth = darkness_at(height), warmth_at(height)
    top = palette.sky.mix(palette.night, darkness)
    return Daylight(bearing, height, darkness, warmth, top, top.mix(palette.sunset, WARMEST * warmth))


class FollowSun(esper.Processor):
    def process(self) -> None:
        daylight, now = the(Daylight), daylight_at(the(Moment).step, the(SunPath), the(Palette))
        daylight.sun_bearing, daylight.sun_height = now.sun_bearing, now.sun_height
        daylight.darkness, daylight.warmth = now.darkness, now.warmth
        daylight.sky_top, daylight.sky_horizon = now.sky_top, now.sky_horizon

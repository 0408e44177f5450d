"""Light the night by the aurora, unless cloud hides it. Reads SunPath; writes Daylight."""

import esper

from components.daylight import Daylight
from components.values.color import Color
from components.values.sun import SunPath
from components.world import the

GLOW, AT_HORIZON = Color.of("#1E8C84"), 0.6


class ShedAuroraLight(esper.Processor):
    def process(self) -> None:
        daylight = the(Daylight)
        daylight.aurora = the(SunPath).aurora_at(daylight.sun_height, daylight.cloud)
        if daylight.aurora:
            daylight.sky_horizon = daylight.sky_horizon.mix(GLOW, AT_HORIZON * daylight.aurora)

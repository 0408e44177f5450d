"""Grey the sky and soften the light under cloud. Reads Air and Road; writes Daylight."""

from typing import NamedTuple

import esper

from components.air import Air
from components.daylight import Daylight
from components.level import Road
from components.values.color import Color
from components.values.numbers import clamp
from components.values.weather import THICK_FOG, Weather
from components.world import the


class Greys(NamedTuple):
    top: Color
    horizon: Color

    def mix(self, other: "Greys", share: float) -> "Greys":
        return Greys(self.top.mix(other.top, share), self.horizon.mix(other.horizon, share))


RAINY = Greys(Color.of("#66748A"), Color.of("#B4C0C8"))
SNOWY = Greys(Color.of("#A4B0C4"), Color.of("#D0D8E2"))
FOGGY = Greys(Color.of("#C2CACC"), Color.of("#C8CECC"))
NIGHT = Greys(Color.of("#161E2E"), Color.of("#323E52"))
AFTERGLOW = Color.of("#E89A68")
GLOW_LEFT = 0.5  # the share of a sunset's colour that gets under the cloud
DIMMING, SNOW_DIMMING = 0.2, 0.08


def greys_of(weather: Weather, daylight: Daylight) -> Greys:
    by_day = RAINY.mix(SNOWY, weather.settled).mix(FOGGY, clamp(weather.murk * THICK_FOG))
    top, horizon = by_day.mix(NIGHT, daylight.darkness)
    glow = GLOW_LEFT * daylight.warmth
    return Greys(top.mix(AFTERGLOW, 0.3 * glow), horizon.mix(AFTERGLOW, glow))


class CloudOver(esper.Processor):
    def process(self) -> None:
        if not the(Road).spells:
            return
        weather, daylight = the(Air).weather, the(Daylight)
        clear = Greys(daylight.sky_top, daylight.sky_horizon)
        daylight.sky_top, daylight.sky_horizon = clear.mix(greys_of(weather, daylight), weather.cloud)
        daylight.cloud = weather.cloud
        daylight.dimming = weather.cloud * (DIMMING + (SNOW_DIMMING - DIMMING) * weather.settled)
        daylight.is_murky = weather.needs_lamps

"""Say what the weather does to the land: its fog, its fresh snow, and how little of it need be drawn.

Reads Air, Camera, Daylight, Land, Moment, Palette and Road; writes DrawList.
"""

import math

import esper
import numpy as np

from components.air import Air
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.level import Land, Palette, Road
from components.values.color import Color
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.terrain import REACH
from components.values.weather import SLEET, SOAKS, Weather
from components.weather_draw import Fog, Snowfield, WeatherDraw
from components.world import the
from systems.common.weather_colors import fresh_snow, weathered

EVERYWHERE = -1e6  # metres above the eye


def snowfield(weather: Weather, road: Road, color: Color, eye: float) -> Snowfield:
    """Rain whitens the heights, and leaves the valleys green."""
    if road.snow_line < math.inf and not any(spell.snow for spell in road.spells):
        return Snowfield(color, clamp(weather.precipitation / SOAKS), road.snow_line - SLEET - eye)
    return Snowfield(color, weather.settled, EVERYWHERE)


class ShowWeather(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.spells:
            return
        draw, air, camera = the(DrawList), the(Air), the(Camera)
        daylight, palette = the(Daylight), the(Palette)
        snow = fresh_snow(palette, daylight)
        draw.weather = WeatherDraw(
            camera.eye,
            camera.heading,
            camera.focal,
            the(Moment).step / STEPS_PER_SECOND,
            Fog(air.murk, air.clear_for, portal=clamp(air.tunnel[0], 0, REACH)),
            air.weather.cloud,
            air.weather.wetness,
            snowfield(air.weather, road, snow, camera.eye[2]),
        )
        draw.haze = daylight.haze
        if the(Land).is_hilly:
            draw.grass = draw.grass.mix(draw.haze, float(air.fog_at(np.array(the(Land).terrain.reach))))
        else:
            draw.grass = weathered(palette.grass, air.weather, snow).times(daylight.light)

"""The colour of level ground in weather, as snow.glsl has it for the land."""

from components.level import Palette
from components.values.color import Color
from components.values.weather import GREYING, WHITEST, Weather


def weathered(color: Color, weather: Weather, palette: Palette) -> Color:
    grey = round(0.3 * color.red + 0.55 * color.green + 0.15 * color.blue)
    dulled = color.mix(Color(grey, grey, grey), GREYING * weather.cloud)
    return dulled.mix(palette.snow, WHITEST * weather.settled)

"""The colour of level ground in weather, as snow.glsl has it for the land."""

from components.daylight import Daylight
from components.level import Palette
from components.values.color import Color
from components.values.weather import GREYING, WHITEST, Weather

MOONLIT = Color.of("#B0CCFF")


def fresh_snow(palette: Palette, daylight: Daylight) -> Color:
    """Unlit. Merely dimmed, it would be a dead grey at night."""
    return palette.snow.mix(MOONLIT, daylight.darkness)


def weathered(color: Color, weather: Weather, snow: Color) -> Color:
    grey = round(0.3 * color.red + 0.55 * color.green + 0.15 * color.blue)
    dulled = color.mix(Color(grey, grey, grey), GREYING * weather.cloud)
    return dulled.mix(snow, WHITEST * weather.settled)

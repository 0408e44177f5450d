"""Roads with weather, and a stage on which the camera is in it."""

from dataclasses import replace

from components.draw_list import DrawList
from components.values.weather import Spell
from components.world import the
from systems.frame.air import FeelAir
from systems.frame.weather import ShowWeather
from tests.systems.staging import road, stage


def under(on=None, **spell):
    """That road, in one weather all along."""
    return replace(on or road(), spells=(Spell(**spell),))


def felt():
    """Run what every other weather system needs. Returns the WeatherDraw."""
    FeelAir().process()
    ShowWeather().process()
    return the(DrawList).weather


def stage_weather(*given, on=None, **spell):
    stage(under(on, **spell), *given)
    return felt()

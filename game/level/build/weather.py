"""A level's own weather."""

import math
from dataclasses import replace

from components.level import Road
from components.values.weather import Spell
from game.level.schema.files import LevelFile
from game.level.schema.weather import WeatherSpec


def _spell(spec: WeatherSpec) -> Spell:
    return Spell(spec.rain, spec.snow, spec.fog or math.inf)


def with_weather(road: Road, file: LevelFile) -> Road:
    spells = [_spell(file.weather)] + [
        _spell(segment.weather)._replace(
            start=max(road.route.path_on(number, 0), 0), over=segment.weather.over
        )
        for number, segment in enumerate(file.segment)
        if segment.weather
    ]
    return replace(
        road,
        spells=() if all(each.is_clear for each in spells) else tuple(spells),
        snow_line=math.inf if file.land.snow is None else file.land.snow,
    )

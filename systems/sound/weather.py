"""Sound the rain and the snow, and the tyres of each bike and vehicle in them.

Reads Bike, Listener, Rival, Road and Vehicle; writes Voices.
"""

import cmath
from collections.abc import Iterator

import esper

from components.level import Road
from components.ride import Bike
from components.sound import Bus, Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.weather import Weather
from components.world import the
from systems.common.acoustics import heard_from, heard_on_bike, vehicles_near
from systems.common.bike import weather_at

RAIN, PATTER, BLIZZARD, SWISH, SLUSH = 0.55, 0.7, 0.6, 0.55, 0.7  # gains
FULL_AT = 30.0  # metres a second
FOUR_TYRES = 1.8  # times as loud as a bike's two
HEARD_WITHIN, MAX_VEHICLES = 70.0, 2


def falling(weather: Weather, rush: float) -> Iterator[Voice]:
    for ear, pan in enumerate((-0.85, 0.85)):  # each has its own part of the sound, so that it is all round
        gain, drizzle = RAIN * weather.rain**0.7, 0.6 * (1 - weather.rain)
        yield Voice("rain", gain, 0.94 + 0.06 * ear, pan, drizzle, Bus.NATURE, ear, 4.0 * ear)
        yield Voice("blizzard", BLIZZARD * weather.snow, 0.9 + 0.17 * ear, pan, 0, Bus.NATURE, ear, 4.0 * ear)
    yield Voice("patter", PATTER * weather.rain * (0.5 + rush), 0.8 + 0.3 * rush, bus=Bus.NATURE)


def rolling(weather: Weather, speed: float, loudness: float = 1.0, source: int = 0) -> list[Voice]:
    rush = clamp(speed * STEPS_PER_SECOND / FULL_AT)
    gains = {"swish": SWISH * (weather.wetness - 0.8 * weather.settled), "slush": SLUSH * weather.settled}
    return [
        Voice(sound, loudness * gain * rush, 0.7 + 0.3 * rush, bus=Bus.ENGINE, source=source)
        for sound, gain in gains.items()
        if gain and rush
    ]


def passing(listener: Listener, road: Road) -> Iterator[Voice]:
    for gap, entity, vehicle in vehicles_near(listener, HEARD_WITHIN)[:MAX_VEHICLES]:
        loudness = FOUR_TYRES * vehicle.presence * clamp(2 - 2 * gap / HEARD_WITHIN)
        for voice in rolling(road.weather.at(vehicle.path), vehicle.speed, loudness, entity):
            yield heard_from(voice, listener, vehicle.place, cmath.rect(vehicle.speed, vehicle.heading))


class HearWeather(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.spells:
            return
        listener, voices = the(Listener), the(Voices).sounding
        here = weather_at(esper.component_for_entity(listener.bike, Bike), road)
        rush = clamp(abs(listener.velocity) * STEPS_PER_SECOND / FULL_AT)
        voices += (voice for voice in falling(here, rush) if voice.gain)
        if listener.live.waited:  # nothing rolls
            return
        for entity in listener.near_bikes:
            bike = esper.component_for_entity(entity, Bike)
            if abs(bike.place - listener.place) < HEARD_WITHIN:
                voices += heard_on_bike(rolling(weather_at(bike, road), bike.speed), listener, entity)
        voices += passing(listener, road)

"""Where a level has them, sound cicadas by day and frogs at all hours. Dusk and rain bring more frogs.

Reads Bike, Clock, Listener, Look, Road and SunPath; writes Voices.
"""

import math

import esper

from components.level import Look, Road
from components.ride import Bike, Clock
from components.sound import Bus, Listener, Voice, Voices
from components.values.numbers import clamp
from components.values.sun import SunPath, darkness_at
from components.world import the
from systems.common.bike import path_of
from systems.common.riders import of_followed

FROGS, CICADAS = 0.55, 0.4  # gains
BY_DAY = 0.25  # the share of the frogs that call at all hours
ALL_OUT = 0.6  # the darkness in which they all do
HUSHED_BY = 0.3  # the rain that hushes the cicadas, and the snow that hushes both
SIDES = (-0.7, 0.93, 0.0), (0.7, 1.08, 5.0)  # pan, pitch, and seconds into the loop


class HearMarsh(esper.Processor):
    def process(self) -> None:
        if not the(Look).frogs:
            return
        road, step = the(Road), the(Listener).step
        weather = road.weather.outside(path_of(of_followed(Bike), road.route))
        dusk = clamp(darkness_at(the(SunPath).place(the(Clock).step)[1]) / ALL_OUT)
        rain, warm = clamp(weather.rain / HUSHED_BY), 1 - clamp(weather.snow / HUSHED_BY)
        gains = {"frogs": FROGS * max(BY_DAY, dusk, rain), "cicadas": CICADAS * (1 - dusk) * (1 - rain)}
        for side, (pan, pitch, age) in enumerate(SIDES):
            swell = warm * (0.8 + 0.2 * math.sin(step / (131 + 50 * side) + 3 * side))
            the(Voices).sounding.extend(
                Voice(sound, gain * swell, pitch, pan, 0, Bus.NATURE, side, age)
                for sound, gain in gains.items()
                if gain * swell
            )

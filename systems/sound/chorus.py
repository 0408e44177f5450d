"""Sound the unseen birds by day and the crickets by night, unless rain or snow has hushed them.

Above the snow line there are none, and the wind moans.

Reads Bike, Clock, Listener, Road and SunPath; writes Voices.
Time is cut into slots, and a hash says whether a bird starts to sing in each, so nothing is remembered.
"""

import math
from functools import lru_cache

import esper

from components.level import Road
from components.ride import Bike, Clock
from components.sound import BIRD_SONGS, Bus, Listener, Voice, Voices
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.sun import SunPath, darkness_at, warmth_at
from components.world import the
from systems.common.bike import path_of
from systems.common.riders import of_followed

SLOT, SLOTS_HEARD = 36, 3  # steps; and how many slots the longest song reaches into
DAY_ODDS, LOW_SUN_ODDS = 0.38, 0.25  # that a slot has a song; the second is added at dawn and dusk
SAME_BIRDS_FOR = 16  # slots in which the same two kinds of bird answer each other
DUSK = 0.45, 0.85  # the darknesses between which crickets take over
HUSHED_BY = 0.5  # a fall this heavy
FROZEN = 30.0  # metres above the snow line by which it is winter
BIRDS, CRICKETS, FROST = 0.5, 0.3, 0.5  # gains


def night_share(sun_height: float) -> float:
    return clamp((darkness_at(sun_height) - DUSK[0]) / (DUSK[1] - DUSK[0]))


@lru_cache(16)
def song_in(slot: int) -> tuple[float, int, float, Voice]:
    """The odds above which this slot's bird sings, its first step, its bearing, and its voice."""
    shyness, which, when, far, high, bearing = (hashed(seed, 0, slot) for seed in range(10, 16))
    bird = int(BIRD_SONGS * hashed(16, which < 0.5, slot // SAME_BIRDS_FOR))
    voice = Voice(f"song {bird}", BIRDS * (1 - 0.7 * far), 0.9 + 0.2 * high, 0, 0.6 * far, Bus.NATURE, slot)
    return shyness, int(SLOT * (slot + when)), math.tau * bearing, voice


class HearChorus(esper.Processor):
    def process(self) -> None:
        listener, voices, road = the(Listener), the(Voices).sounding, the(Road)
        _, height = the(SunPath).place(the(Clock).step)
        night, latest = night_share(height), listener.step // SLOT
        path = path_of(of_followed(Bike), road.route)
        weather, elevation = road.weather.outside(path), road.profile.at(path)[0]
        cold = clamp((elevation - road.snow_line) / FROZEN)
        fair = clamp(1 - weather.precipitation / HUSHED_BY) * (1 - cold)
        if cold:
            voices.append(Voice("frost", FROST * cold, bus=Bus.NATURE))
        odds = fair * (1 - night) * (DAY_ODDS + LOW_SUN_ODDS * warmth_at(height))
        for slot in range(max(latest - SLOTS_HEARD, 0), latest + 1):
            shyness, began, bearing, voice = song_in(slot)
            if shyness < odds and listener.step >= began:
                pan = 0.8 * math.sin(bearing - listener.heading)
                voices.append(voice._replace(pan=pan, age=(listener.step - began) / STEPS_PER_SECOND))
        for side, pan in enumerate((-0.7, 0.7) if night and fair else ()):
            swell = 0.7 + 0.3 * math.sin(listener.step / (97 + 40 * side) + 2 * side)
            gain, pitch = CRICKETS * fair * night * swell, 0.94 + 0.11 * side
            voices.append(Voice("crickets", gain, pitch, pan, 0, Bus.NATURE, side, 3.0 * side))

import math

from components.level import Look
from components.values.sun import SunPath
from systems.sound.marsh import HearMarsh
from tests.systems.living import weathered
from tests.systems.sound.hearing import by_sound, hear
from tests.systems.staging import stage


def gains_at(hour_angle, *given, frogs=True):
    stage(SunPath(math.radians(hour_angle), 0), Look(frogs=frogs), *given)
    return {sound: voice.gain for sound, voice in by_sound(hear(HearMarsh())).items()}


def test_cicadas_have_the_day_and_frogs_the_night():
    day, night = gains_at(0), gains_at(180)
    assert day["cicadas"] > day["frogs"] > 0
    assert night.keys() == {"frogs"} and night["frogs"] > 3 * day["frogs"]


def test_rain_brings_out_the_frogs_and_snow_hushes_all():
    assert gains_at(0, weathered(rain=0.8)) == gains_at(180)
    assert not gains_at(0, weathered(snow=0.8))


def test_a_level_has_neither_unless_it_asks():
    assert not gains_at(0, frogs=False)


def test_the_chorus_swells_and_ebbs():
    stage(SunPath(math.pi, 0), Look(frogs=True))
    gains = [hear(HearMarsh(), step=step)[0].gain for step in range(0, 900, 100)]
    assert 0.5 < min(gains) / max(gains) < 0.7

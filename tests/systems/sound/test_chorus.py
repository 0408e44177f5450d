import math

from components.values.sun import SunPath
from systems.sound.chorus import HearChorus
from tests.systems.sound.hearing import hear
from tests.systems.staging import stage


def sounds_at(hour_angle):
    stage(SunPath(math.radians(hour_angle), 0))
    return {
        (voice.sound, voice.source) for step in range(0, 3600, 10) for voice in hear(HearChorus(), step=step)
    }


def test_many_birds_sing_by_day():
    heard = sounds_at(0)
    assert 20 < len(heard) < 70
    assert {sound.split()[0] for sound, _ in heard} == {"song"} and len({sound for sound, _ in heard}) >= 4


def test_crickets_sing_by_night():
    assert {sound for sound, _ in sounds_at(180)} == {"crickets"}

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


def test_above_the_snow_line_there_is_only_the_wind(ride_of, level_3):
    for time in "12:00", "23:00":
        ride = ride_of(level_3(f'land.snow = -50\nsun.time = "{time}"\n[[segment]]\nlength = 900'))
        heard = set()
        for step in range(0, 600, 20):
            ride.seek(step)
            heard |= {voice.sound.split()[0] for voice in ride.voices()}
        assert heard & {"song", "crickets", "frost"} == {"frost"}

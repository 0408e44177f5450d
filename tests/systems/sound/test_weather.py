import numpy as np
import pytest

from game.audio.library import shipped
from systems.sound.chorus import HearChorus
from systems.sound.weather import HEARD_WITHIN, HearWeather
from tests.listening import clicks, level, played
from tests.systems.sound.hearing import by_sound, hear
from tests.systems.staging import other_bike, ride_to, stage, underpass
from tests.systems.traffic import add_car, busy
from tests.systems.weathers import under


def heard(speed, distance=0, **weather):
    stage(under(underpass(), **weather))
    ride_to(distance, speed=speed)
    return by_sound(hear(HearWeather()))


@pytest.mark.parametrize(
    ("speed", "weather", "sounds"),
    [
        (0, {"rain": 1}, {"rain", "patter"}),
        (1, {"rain": 1}, {"rain", "patter", "swish"}),
        (0, {"snow": 1}, {"blizzard"}),
        (1, {"snow": 1}, {"blizzard", "slush", "swish"}),
        (1, {"fog": 50}, set()),
        (1, {"rain": 1, "distance": 200}, set()),
    ],
)
def test_each_weather_has_its_sounds_and_a_tunnel_has_none(speed, weather, sounds):
    assert set(heard(speed, **weather)) == sounds


def test_heavy_rain_is_louder_and_speed_drums_it_on_the_helmet():
    assert heard(0, rain=1)["rain"].gain > 2 * heard(0, rain=0.2)["rain"].gain
    assert heard(1, rain=1)["patter"].gain > 2 * heard(0, rain=1)["patter"].gain


def test_other_bikes_and_cars_swish_from_where_they_are():
    stage(under(busy(), rain=1))
    ride_to(0)
    other_bike(1, across=2.5, speed=1)
    add_car(3, direction=-1)
    assert [np.sign(voice.pan) for voice in hear(HearWeather()) if voice.sound == "swish"] == [1, -1]


def test_no_bird_sings_in_a_downpour():
    stage(under(underpass(), rain=1))
    ride_to(115)  # where it is dry, and the open air is still heard
    assert not any(hear(HearChorus(), step=step) for step in range(0, 1200, 20))


@pytest.mark.parametrize("weather", [{"rain": 1}, {"snow": 1}])
def test_it_is_heard_and_has_no_clicks(weather):
    samples = played((1, list(heard(1, **weather).values())))
    assert 0.02 < level(samples) < 0.15
    assert clicks(samples) < 0.005
    assert all(shipped(name).loops for name in heard(1, **weather))


def test_a_cars_swish_fades_in_as_it_appears_and_as_it_comes_into_earshot():
    def gain(path, presence=1.0):
        stage(under(busy(), rain=1))
        ride_to(0)
        add_car(path)[0].presence = presence
        return by_sound(hear(HearWeather()))["swish"].gain

    assert gain(20, presence=0.5) == pytest.approx(gain(20) / 2)
    assert gain(HEARD_WITHIN - 1) < gain(HEARD_WITHIN / 2) / 20

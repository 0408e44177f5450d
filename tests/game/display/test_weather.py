"""The weather's shaders, on real OpenGL."""

from dataclasses import replace

import numpy as np
import pytest

from game.display.start import offscreen
from game.level.weather_choices import WeatherChoice

NOON = "[sun]\npace = 0\n[look]\ntufts = false\n"
HILLS = "[land]\nrelief = 60\nwater = -3\n"
ROAD = '[[segment]]\nlength = 600\nscenery = [{ kind = "barn", along = 150, across = 12 }]\n'
SIZE = 320, 200


@pytest.fixture(scope="module")
def screen():
    with offscreen(*SIZE) as screen:
        yield screen


@pytest.fixture
def seen(screen, ride_of):
    def seen(level, step=0, **left_out):
        (ride := ride_of(level)).seek(step)
        draw = ride.frame(*screen.size)
        draw.weather = draw.weather and replace(draw.weather, **left_out)
        return np.asarray(screen.picture(draw)).astype(int)

    return seen


@pytest.mark.parametrize("land", ["", HILLS], ids=["flat", "hilly"])
def test_fog_ends_sight(level_3, seen, land):
    clear, foggy = (
        seen(level_3(f"{NOON}{land}{weather}{ROAD}")) for weather in ("", "[weather]\nfog = 40\n")
    )
    far = slice(0, 105)
    assert np.ptp(clear[far], axis=(0, 1)).max() > 80
    assert np.ptp(foggy[far, 130:190], axis=(0, 1)).max() <= 2
    assert np.abs(foggy[-1, 130] - foggy[0, 130]).max() > 80


@pytest.mark.parametrize("land", ["", HILLS], ids=["flat", "hilly"])
def test_a_wet_road_is_darker_underfoot_and_shines_far_off_and_snow_whitens_its_verge(level_3, seen, land):
    level = level_3(f"{NOON}{land}{ROAD}")
    dry, wet, white = (
        seen(level.in_weather(WeatherChoice(each)), falls=(), drops=None)
        for each in ("clear", "rain", "snow")
    )
    assert np.median(wet[-10:, 100:140]) < np.median(dry[-10:, 100:140]) - 10
    assert np.median(wet[110:113, 148:157]) > np.median(wet[-10:, 100:140]) + 25
    assert white[135, 10].min() > 150 > dry[135, 10].min()


@pytest.mark.parametrize("choice", [WeatherChoice.RAIN, WeatherChoice.SNOW])
def test_it_falls_in_the_open_and_leaves_no_mark_on_a_tunnel(level_3, seen, choice):
    text = (
        f'{NOON}[[segment]]\nlength = 40\n[[segment]]\nlength = 300\nturn = 90\nradius = 60\nway = "tunnel"\n'
    )
    level = level_3(text + "[[segment]]\nlength = 50").in_weather(choice)
    for part in {"falls": ()}, {"drops": None}:
        assert (seen(level, 20) != seen(level, 20, **part)).any(axis=2).sum() > 15
    assert (seen(level, 200) == seen(level, 200, falls=(), drops=None)).all()


def test_a_street_lamp_streaks_a_wet_road_below_it(level_3, seen):
    lamp = '[[segment]]\nlength = 200\nscenery = [{ kind = "lamppost", along = 40, across = 2.4 }]\n'
    night = level_3(f'[sun]\ntime = "23:00"\n[look]\nheadlight = false\n{lamp}')
    red = seen(night.in_weather(WeatherChoice.RAIN), falls=(), drops=None)[125:160, :, 0].mean(axis=0)
    assert red[170:178].max() > red[140:150].max() + 60

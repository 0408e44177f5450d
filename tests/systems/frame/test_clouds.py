import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.values.color import Color
from components.values.spaces import ALPHA, RED, RGB, UP
from components.world import the
from systems.frame.clouds import PaintClouds
from systems.frame.sky import PaintSky
from tests.systems.staging import area
from tests.systems.weathers import stage_weather


def sky(*given, warmth=0.0, **spell):
    daylight = Daylight(warmth=warmth, sky_top=Color(90, 100, 120), sky_horizon=Color(180, 190, 200))
    stage_weather(daylight, *given, **spell)
    PaintSky().process()
    PaintClouds().process()
    return the(DrawList).sky


@pytest.mark.parametrize("camera", [Camera(), Camera(heading=2, focal=8000), Camera(half_height=2000)])
def test_a_full_overcast_takes_the_whole_sky_and_is_darker_overhead(camera):
    (banks,) = sky(camera, rain=1)
    assert area(banks) >= 2 * camera.half_width * camera.half_height
    assert banks[..., ALPHA].min() == 1
    corners = banks.reshape(-1, 7)
    assert corners[corners[:, UP].argmax(), RED] < corners[corners[:, UP].argmin(), RED] - 0.2


def test_thick_fog_leaves_nothing_in_the_sky():
    (banks,) = sky(fog=500)
    assert banks[..., RGB].reshape(-1, 3) == approx(
        np.tile(the(Daylight).haze.paint()[:3], (banks.size // 7, 1))
    )


@pytest.mark.parametrize("weather", [{"rain": 0.1}, {"rain": 1, "warmth": 1}])
def test_the_sky_shows_under_light_cloud_and_at_sunset(weather):
    _, banks = sky(**weather)
    assert banks[..., ALPHA].min() < 0.5 < banks[..., ALPHA].max()


def test_the_banks_drift():
    assert not np.array_equal(sky(rain=1)[0], sky(Moment(step=300), rain=1)[0])

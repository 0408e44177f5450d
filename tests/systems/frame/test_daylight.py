import math

import pytest
from pytest import approx

from components.daylight import Daylight
from components.frame import Moment
from components.level import Palette
from components.values.sun import SunPath
from components.world import the
from systems.frame.daylight import FollowSun
from tests.systems.staging import stage


def daylight(step, *given):
    stage(Moment(step), *given)
    FollowSun().process()
    return the(Daylight)


@pytest.mark.parametrize(
    ("step", "top", "horizon"),
    [
        (0, "#8ECAE6", "#8ECAE6"),
        (2000, "#86BFDB", "#86BFDB"),
        (3000, "#73A6C4", "#9A898F"),
        (4000, "#517697", "#9C6662"),
        (5000, "#243A5E", "#243A5E"),
    ],
)
def test_the_sky_has_the_published_colours(step, top, horizon):
    now = daylight(step)
    assert (now.sky_top.hex, now.sky_horizon.hex) == (top, horizon)


def test_night_halves_the_light():
    assert Palette().grass.times(daylight(5000).light).hex == "#254822"


def test_a_morning_sun_is_in_the_east():
    now = daylight(0, SunPath(start_hour_angle=-math.pi / 2, declination=0))
    assert (now.sun_bearing, now.sun_height, now.warmth) == approx((math.pi / 2, 0, 1), abs=1e-9)

import math

import pytest
from pytest import approx

from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.frame import Camera, Moment, View
from components.ride import Bike
from components.values.lens import RESTING_FOCAL
from systems.frame.falls import LetFall
from tests.systems.staging import underpass
from tests.systems.weathers import stage_weather


def falls(*given, **weather):
    draw = stage_weather(*given, **weather)
    LetFall().process()
    return draw.falls


def test_as_much_falls_as_the_weather_says():
    assert falls(fog=50) == ()
    assert falls(rain=1)[0].number == approx(4 * falls(rain=0.25)[0].number)
    assert [each.is_snow for each in falls(rain=0.5, snow=0.5)] == [False, True]


def test_rain_sinks_faster_than_snow():
    sunk = []
    for weather in {"rain": 1}, {"snow": 1}:
        (now,), (next_step,) = falls(Moment(step=3), **weather), falls(Moment(step=4), **weather)
        sunk.append(30 * ((now.fallen[2] - next_step.fallen[2]) % now.side))
    assert sunk == approx([11, 1.3])


def test_it_stays_where_it_is_as_the_camera_goes_through_it():
    (here,), (on,) = falls(rain=1), falls(Camera(2 + 0j), rain=1)
    assert (here.fallen[0] - on.fallen[0]) % here.side == approx(2)


@pytest.mark.parametrize(
    ("view", "leans"), [(View(), True), (View(camera=CameraMode.TRACKSIDE), False), (View(motion=0), False)]
)
def test_streaks_lean_with_the_speed_of_the_camera(view, leans):
    ((ahead, _, up),) = (each.smear for each in falls(Bike(speed=1), view, rain=1))
    assert (ahead > up) == leans


def test_the_headlight_catches_it_only_in_the_dark():
    assert falls(rain=1)[0].headlight[2] == 0
    assert falls(Daylight(darkness=1), rain=1)[0].headlight[2] == 1


def test_a_tunnel_keeps_it_off():
    (fall,) = falls(Camera(95 + 0j), Moment(distance=95), on=underpass(), rain=1)
    assert fall.shelter == approx((1, 0, 5, 205))


def test_with_no_tunnel_the_shader_is_given_no_infinity():
    assert all(map(math.isfinite, falls(rain=1)[0].shelter))


def test_a_streak_is_as_long_as_the_way_that_it_goes_in_a_glance():
    (still,), (fast,) = (falls(Bike(speed=speed), rain=1) for speed in (0, 1))
    assert (still.smear[2], fast.smear[0] - still.smear[0]) == approx((0.4, 0.6), abs=0.01)


def test_a_long_lens_moves_it_out_into_its_narrow_view():
    (wide,), (long,) = (falls(Camera(focal=zoom * RESTING_FOCAL), rain=1) for zoom in (1, 4))
    assert (wide.ahead, long.ahead) == approx((wide.side / 2, wide.side / 2 + 15))

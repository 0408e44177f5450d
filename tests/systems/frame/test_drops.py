import pytest

from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.frame import Camera, Moment, View
from components.ride import Bike
from components.values.color import Color
from components.viewfinder import Aim, Viewfinder
from systems.frame.drops import RunDrops
from tests.systems.staging import underpass
from tests.systems.weathers import stage_weather


def drops(*given, **weather):
    draw = stage_weather(*given, **weather)
    RunDrops().process()
    return draw.drops


def test_rain_leaves_many_snow_a_few_and_fog_none():
    assert drops(rain=1).number > 2 * drops(snow=1).number > 0
    assert drops(fog=50) is None


def test_the_wind_drives_them_unless_motion_is_turned_down():
    assert drops(Bike(speed=0), rain=1).rush == drops(Bike(speed=1), View(motion=0), rain=1).rush == 0
    assert drops(Bike(speed=1), rain=1).rush == 1


def test_they_dry_just_inside_a_tunnel():
    outside, porch, inside = (
        drops(Camera(complex(at)), Moment(distance=at), on=underpass(), rain=1) for at in (90, 110, 200)
    )
    assert outside.number > porch.number > 0
    assert inside is None


@pytest.mark.parametrize("lens", [View(camera=CameraMode.TRACKSIDE), Viewfinder(Aim())])
def test_a_camera_that_is_not_the_riders_eye_stays_dry(lens):
    assert drops(lens, rain=1) is None


def test_they_come_back_just_before_its_far_end():
    assert drops(Camera(296 + 0j), Moment(distance=296), on=underpass(), rain=1).number > 0


def test_they_gleam_less_in_the_dark():
    day, night = (drops(Daylight(darkness=each, sky_horizon=Color(0, 0, 0)), rain=1) for each in (0, 1))
    assert max(night.bright) < 0.7 * max(day.bright)

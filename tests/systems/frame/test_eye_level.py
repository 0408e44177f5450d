import pytest
from pytest import approx

from components.frame import Camera, Moment, View
from components.photographer import AFOOT, IN_SADDLE, Photographer
from components.world import the
from systems.common.riders import of_player
from systems.frame.eye_level import SetEyeLevel
from tests.systems.staging import stage


@pytest.mark.parametrize(("sees_bike", "drop"), [(False, IN_SADDLE[0] - IN_SADDLE[1]), (True, 0)])
def test_crouching_lowers_the_riders_own_eyes_but_no_camera_behind(sees_bike, drop):
    stage()
    camera = the(Camera)
    camera.sees_bike, of_player(Photographer).crouch, upright = sees_bike, 1.0, camera.height
    SetEyeLevel().process()
    assert (camera.height, camera.is_afoot) == (approx(upright - drop), False)


def test_it_goes_level_with_a_walker_between_their_last_two_steps():
    stage()
    camera, person = the(Camera), of_player(Photographer)
    person.place, person.stride, person.elevation, person.rise = 30 + 10j, 0.4j, 5.0, 0.2
    camera.roll, the(Moment).lag = 0.3, 0.25
    camera.cover(the(View))
    SetEyeLevel().process()
    assert (camera.place, camera.elevation, camera.height) == approx((30 + 9.9j, 4.95, AFOOT[0]))
    assert (camera.roll, camera.is_afoot, camera.sees_bike) == (0, True, True)
    assert camera.half_height == the(View).height / 2 + 1

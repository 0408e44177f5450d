import pytest

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.shown_bike import Crash, Feel
from components.world import the
from systems.frame.shake import ShakeCamera
from tests.systems.staging import stage


def pixels(*given):
    """The furthest that the horizon is shaken."""
    stage(*given)
    shaken = []
    for step in range(40):
        the(Moment).step, the(Camera).horizon = step, 0
        ShakeCamera().process()
        shaken.append(abs(the(Camera).horizon))
    return max(shaken)


@pytest.mark.parametrize(
    ("given", "least", "most"),
    [(Feel(rush=1), 0.2, 1), (Feel(rough=1), 2, 4), (Crash(0, 1), 20, 40), (Crash(30, 1), 0.1, 0.5)],
)
def test_speed_trembles_grass_shakes_and_a_crash_jolts_and_dies_away(given, least, most):
    assert least < pixels(given) < most


@pytest.mark.parametrize("view", [View(motion=0), View(camera=CameraMode.TRACKSIDE)])
def test_it_is_still_with_the_motion_off_and_on_a_tripod(view):
    assert pixels(view, Feel(rough=1), Crash(0, 1)) == 0


def test_it_turns_and_rolls_too_and_the_picture_is_still_covered():
    stage(Crash(0, 1), Moment(3))
    ShakeCamera().process()
    camera = the(Camera)
    assert min(abs(camera.heading), abs(camera.roll)) > 0.002
    assert camera.half_width > 481


def test_the_chase_camera_feels_half_of_the_road():
    assert pixels(Feel(rough=1), Camera(sees_bike=True)) == pytest.approx(pixels(Feel(rough=1)) / 2)

import math

import pytest
from pytest import approx

from components.frame import Camera, Moment, View
from components.movers import Encounter
from components.ride import Bike, Handling
from components.scenery import Crossing
from components.shown_bike import Feel
from components.world import the
from systems.frame.camera import AimCamera
from tests.systems.staging import actor, stage


def aimed(*given):
    stage(*given)
    AimCamera().process()
    return the(Camera)


def test_it_looks_into_the_lean_rolls_with_it_and_widens():
    lean = math.radians(10)
    camera = aimed(Moment(place=5j, heading=1, gaze=0.2, lean=lean))
    assert (camera.place, camera.heading, camera.roll) == (5j, approx(1.2 + 0.15 * lean), lean)
    assert camera.focal == approx(685.511 * (1 - 0.65 / 4))


def test_a_trembling_lean_does_not_roll_it():
    assert aimed(Moment(lean=0.0009)).roll == 0


@pytest.mark.parametrize(("step", "attention"), [(19, 0.9), (38, 1.8), (38 + 83, 0)])
def test_a_cat_pulls_the_lens_wide_and_lets_it_go(step, attention):
    stage(Moment(step))
    actor(Crossing(), 100, 0, Encounter({0: 0}))
    AimCamera().process()
    assert the(Camera).zoom == approx(1 - 0.39 * attention)


def test_comfort_settings_still_it():
    camera = aimed(Moment(lean=0.3, attention=1), View(roll=0, lens=0))
    assert (camera.roll, camera.zoom) == (0, 1)


@pytest.mark.parametrize(("size", "zoom"), [((3000, 600), 1), ((300, 900), 0.5), ((960, 0), 1 / 600)])
def test_the_shorter_side_sets_the_scale(size, zoom):
    assert aimed(View(*size)).zoom == approx(zoom)


def test_in_sport_it_follows_much_less_of_the_lean():
    camera = aimed(Moment(lean=math.radians(55)), Handling.SPORT)
    assert math.degrees(camera.roll) == approx(20, abs=1)
    assert 0.85 < camera.zoom < 0.95


@pytest.mark.parametrize(("speed", "motion", "heading"), [(0.4, 1, 0.378), (1.5, 1, 0.15), (0.4, 0, 0.15)])
def test_in_sport_it_looks_further_round_a_slow_bend(speed, motion, heading):
    camera = aimed(Moment(lean=1), Handling.SPORT, Bike(speed=speed), View(motion=motion))
    assert camera.heading == approx(heading)


@pytest.mark.parametrize("motion", [0, 1])
def test_speed_widens_it_and_braking_dips_it_unless_the_motion_is_off(motion):
    camera = aimed(Feel(rush=1, dive=1), View(motion=motion))
    assert (camera.zoom < 0.9, camera.horizon > 5, camera.height < 1.2) == (motion, motion, motion)


def test_the_rolled_picture_is_covered():
    assert aimed(Moment(lean=0.3)).half_height > 420

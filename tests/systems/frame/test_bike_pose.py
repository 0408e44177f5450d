import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.ride import Footing, Handling
from components.shown_bike import BikePose, Crash, Feel
from components.values.bike_art import AXLE, NOSE
from components.world import the
from systems.common.posture import axes_of
from systems.common.riders import of_followed
from systems.frame.bike_pose import PoseBike
from tests.systems.staging import other_bike, stage

HEAD, FRONT, REAR = (0, 1.5, 0), (0, 0, AXLE), (0, 0, -AXLE)


def seen(point, *given, **moment):
    stage(Camera(sees_bike=True, height=2), Handling.SPORT, Moment(place=10, **moment), *given)
    PoseBike().process()
    return of_followed(BikePose).seen(np.array(point))


def test_its_nose_is_at_the_bikes_place_and_its_tail_behind():
    nose, rear = seen([(0, 0, NOSE), REAR], heading=math.pi / 2)
    assert nose == approx((0, -2, 10), abs=0.001)
    assert rear == approx((-NOSE - AXLE, -2, 10), abs=0.001)


@pytest.mark.parametrize(("handling", "lean"), [("sport", 0.3), ("classic", 0.51)])
def test_it_leans_about_its_tyres_and_further_than_classic_says(handling, lean):
    head, rear = seen([HEAD, REAR], Handling(handling), lean=0.3)
    assert (head[0], rear[0]) == approx((1.5 * math.sin(lean), 0))


def test_both_wheels_are_on_a_slope():
    front, rear = seen([FRONT, REAR], Footing(slope=0.2))
    for _, up, ahead in (front, rear):
        assert up == approx(-2 + 0.2 * (ahead - 10), abs=0.002)


@pytest.mark.parametrize(
    ("given", "lift"),
    [
        ([Crash(8, 1)], 0.73),
        ([Crash(20, 1)], 0),
        ([Feel(dive=1)], 0.04),
        ([Feel(dive=1), View(camera=CameraMode.TRACKSIDE)], 0),
    ],
)
def test_the_tail_kicks_up_in_a_crash_and_rises_under_braking(given, lift):
    front, rear = seen([FRONT, REAR], *given)
    assert (front[1], rear[1]) == approx((-2, lift - 2), abs=0.01)


def test_a_slide_swings_the_tail_out_of_the_bend():
    assert seen(REAR, Feel(slide=1), lean=0.8)[0] < -0.2


def test_its_axes_are_a_lean_then_a_pitch_then_a_turn():
    in_turn = axes_of(0, 0, 0.7) @ axes_of(0, -0.5, 0) @ axes_of(0.3, 0, 0)
    assert axes_of(0.3, -0.5, 0.7) == approx(in_turn)


@pytest.mark.parametrize(
    ("place", "is_seen"),
    [(20, True), (20 + 12j, True), (20 + 40j, False), (-20, False), (1, False), (3, True), (900, False)],
)
def test_another_bike_is_seen_from_the_saddle_unless_it_is_out_of_view_or_round_the_eye(place, is_seen):
    stage()
    other = other_bike(0)
    the(Moment).others = {other: Moment(place=place)}
    PoseBike().process()
    assert [pose.is_seen for _, pose in esper.get_component(BikePose)] == [False, is_seen]


def test_each_leans_as_its_own_handling_does():
    stage(Camera(sees_bike=True), Moment(place=10, lean=0.3))
    the(Moment).others = {other_bike(0, handling=Handling.SPORT): Moment(place=20, lean=0.3)}
    PoseBike().process()
    poses = [(pose.foot.real, pose.lean) for _, pose in esper.get_component(BikePose)]
    assert poses == [approx((10 - NOSE, 0.51)), approx((20 - NOSE, 0.3))]


@pytest.mark.parametrize(("camera", "is_ridden"), [(CameraMode.SADDLE, True), (CameraMode.BARE, False)])
def test_from_the_saddle_it_is_posed_behind_the_eye_for_its_shadow(camera, is_ridden):
    stage(View(camera=camera))
    PoseBike().process()
    pose = of_followed(BikePose)
    assert (pose.is_seen, pose.is_ridden, pose.foot.real < 0) == (False, is_ridden, is_ridden)

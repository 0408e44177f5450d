import math

import numpy as np
import pytest
from pytest import approx

from components.frame import Camera, Daylight, DrawList, Feel, Moment
from components.values.lens import NEAR_PLANE, RESTING_FOCAL
from components.values.spaces import FORWARD, RIGHT, UP
from components.world import the
from systems.frame.bike_model import HEAD, TAIL, RenderBike
from tests.systems.outside import pose, stage_outside


def rendered(*given):
    stage_outside(*given)
    RenderBike().process()
    return the(DrawList).bike


def test_from_the_side_it_is_two_metres_long_and_stands_on_the_ground():
    low, high = (corner * 60 / RESTING_FOCAL for corner in rendered(pose(ahead=60, yaw=math.pi / 2)).box)
    assert ((high - low).real, low.imag, (high - low).imag) == approx((2.06, -1.2, 1.58), abs=0.03)


@pytest.mark.parametrize("ahead", [0.5, 6, 40])
@pytest.mark.parametrize(("yaw", "lean"), [(0, 0), (0.3, 0.9), (2, -0.9)])
def test_its_box_holds_every_point_even_beside_the_camera(ahead, yaw, lean):
    bike = rendered(pose(ahead, yaw, lean), Feel(rush=1))
    seen = (bike.model.points + bike.model.sway[:, None] * bike.shift) @ bike.axes + bike.origin
    pixels = seen * bike.focal / np.maximum(seen[:, FORWARD, None], NEAR_PLANE)
    low, high = bike.box
    assert low.real <= pixels[:, RIGHT].min() < pixels[:, RIGHT].max() <= high.real
    assert low.imag <= pixels[:, UP].min() < pixels[:, UP].max() <= high.imag


@pytest.mark.parametrize("brake", [0, 1])
def test_the_brake_light_comes_on(brake):
    assert rendered(Feel(brake=brake)).tail_lamp == approx(TAIL[brake])


@pytest.mark.parametrize("darkness", [0, 1])
def test_night_dims_it_and_lights_the_headlamp(darkness):
    bike = rendered(Daylight(darkness=darkness))
    assert (bike.light.max() < 0.6) == darkness
    assert bike.head_lamp == approx(HEAD[darkness])


@pytest.mark.parametrize("side", [-1, 1])
def test_the_side_toward_the_sun_is_lit(side):
    assert side * rendered(Daylight(sun_bearing=side * math.pi / 2)).sun[RIGHT] > 0.4


def test_the_rider_hangs_off_and_tucks_in():
    shift = rendered(pose(lean=1), Feel(rush=1)).shift
    assert shift[RIGHT] > 0.15 > -0.1 > shift[UP]


@pytest.mark.parametrize(("distance", "spin"), [(0, 0), (1, 0.42), (16, 0.43)])
def test_the_spokes_turn_with_the_distance(distance, spin):
    assert rendered(Moment(distance=distance)).spin == approx(spin, abs=0.01)


def test_it_goes_when_the_camera_returns_to_the_saddle():
    assert rendered()
    the(Camera).sees_bike = False
    RenderBike().process()
    assert the(DrawList).bike is None

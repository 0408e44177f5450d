import math

import numpy as np
import pytest
from pytest import approx

from components.frame import Camera, Daylight, DrawList, Feel
from components.values.lens import RESTING_FOCAL
from components.values.spaces import ALPHA, FORWARD, RGB, RIGHT, UP
from components.world import the
from game.scenery.fixtures.motorcycle import motorcycle
from systems.frame.bike_model import HEAD, TAIL, RenderBike, posed
from tests.systems.outside import pose, stage_outside


def rendered(*given):
    stage_outside(*given)
    RenderBike().process()
    return the(DrawList).bike


def has(triangles, color):
    return bool(np.isclose(triangles[:, 0, RGB], color).all(axis=1).any())


def test_from_the_side_it_is_two_metres_long_and_stands_on_the_ground():
    bike = rendered(pose(yaw=math.pi / 2))
    right, up = (bike[..., column] * bike[..., FORWARD] / RESTING_FOCAL for column in (RIGHT, UP))
    assert (np.ptp(right), up.min(), np.ptp(up)) == approx((2.06, -1.2, 1.58), abs=0.03)


@pytest.mark.parametrize(("yaw", "tail"), [(0, True), (math.pi, False)])
def test_only_the_faces_toward_the_camera_are_drawn(yaw, tail):
    bike = rendered(pose(ahead=60, yaw=yaw))
    assert 0.4 < len(bike) / len(motorcycle().corners) < 0.6
    assert has(bike, TAIL[0]) == tail


@pytest.mark.parametrize("brake", [0, 1])
def test_the_brake_light_comes_on(brake):
    bike = rendered(Feel(brake=brake))
    assert (has(bike, TAIL[0]), has(bike, TAIL[1])) == (not brake, brake)


def test_night_dims_all_but_the_lamps():
    bike = rendered(Daylight(darkness=1), pose(yaw=math.pi))
    assert has(bike, HEAD[1])
    assert np.quantile(bike[..., RGB], 0.9) < 0.55


@pytest.mark.parametrize("side", [-1, 1])
def test_the_side_toward_the_sun_is_lit(side):
    bike = rendered(Daylight(sun_bearing=side * math.pi / 2))
    assert side * np.corrcoef(bike[..., RIGHT].ravel(), bike[..., ALPHA].ravel())[0, 1] > 0.1


def test_the_rider_hangs_off_and_tucks_in_and_only_the_spokes_spin():
    model = motorcycle()
    crown, tyre = model.points[:, 1].argmax(), model.points[:, 1].argmin()
    moved = posed(model, lean=1, rush=1, distance=0) - model.points
    assert moved[crown, 0] > 0.15 > -0.1 > moved[crown, 1]
    assert not moved[tyre].any()
    spun = np.abs(posed(model, 0, 0, distance=2) - model.points).max(axis=1) > 1e-4
    assert spun.any()
    assert model.hubs[spun].all()


def test_it_goes_when_the_camera_returns_to_the_saddle():
    assert len(rendered())
    the(Camera).sees_bike = False
    RenderBike().process()
    assert not len(the(DrawList).bike)

import numpy as np
from pytest import approx

from components.frame import Camera, View
from components.values.spaces import FORWARD, RGBA, RIGHT
from systems.frame.braking_line import PaintBrakingLine
from tests.systems.staging import SPORT, laid, per_step, ride_to, road, stage


def painted(distance, speed, wanted=True):
    stage(SPORT, road((500, 180, 20), (500,)), View(braking_line=wanted), Camera(place=min(distance, 500)))
    ride_to(distance, speed=per_step(speed))
    PaintBrakingLine().process()
    return laid()


def test_it_turns_red_where_the_bike_must_have_braked():
    arrows = painted(340, 40)[:, 0]
    red, green = arrows[:, RGBA][:, :2].T
    # From 40 m/s to 12.7 at 6.25 m/s² takes 115 m, and the turn in is 2 m before the curve.
    assert arrows[red > 2 * green, FORWARD].min() == approx(160 - 117, abs=16)
    assert np.abs(arrows[:, RIGHT]).max() < 0.5


def test_it_is_green_all_along_for_a_slow_bike():
    red, green = painted(340, 9)[..., RGBA].reshape(-1, 4).T[:2]
    assert (green >= 2 * red).all()
    assert green.max() > 0.5


def test_it_ends_at_the_finish():
    assert not len(painted(1062.8, 9))


def test_it_is_optional():
    assert not len(painted(340, 40, wanted=False))

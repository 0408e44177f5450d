import numpy as np
from pytest import approx

from components.frame import Camera, View
from components.values.racing_line import ByPath
from components.values.spaces import FORWARD, RGBA, RIGHT
from systems.frame.braking_line import PaintBrakingLine
from tests.systems.staging import SPORT, laid, per_step, ride_to, road, stage


def painted(distance, speed, wanted=True, **view):
    stage(
        SPORT,
        road((500, 180, 20), (500,)),
        View(braking_line=wanted, **view),
        Camera(place=min(distance, 500)),
    )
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


def test_it_can_show_the_best_line_which_sets_up_on_the_outside():
    assert painted(400, 20, best_line=True)[..., RIGHT].min() < -1.4


def test_it_is_not_red_at_the_pace_of_the_medal_being_chased():
    pace = ByPath(np.array([0.0, 2000.0]), np.full(2, per_step(45)), loop=False)
    red, green = painted(340, 40, chased_pace=pace)[..., RGBA].reshape(-1, 4).T[:2]
    assert not (red > 2 * green).any()

import numpy as np
from pytest import approx

from components.draw_list import DrawList
from components.frame import Camera
from components.shown_bike import BikePose, Crash
from components.values.bike_art import SEAT
from components.values.spaces import UP
from components.world import the
from game.scenery.fixtures.motorcycle import riderless
from game.scenery.fixtures.rider import thrown_rider
from systems.common.riders import followed, of_followed
from systems.frame.bike_model import RenderBike
from systems.frame.thrown_rider import ThrowRiders
from tests.systems.outside import stage_outside

GROUND = np.array((0, -Camera().height, 0))


def thrown(age, landing=3 + 1j):
    of_followed(Crash).age, of_followed(Crash).landing = age, landing
    ThrowRiders().process()
    return of_followed(BikePose).rider


def hips(rider):
    return SEAT @ rider.axes + rider.origin - GROUND


def test_they_leave_the_saddle_go_head_over_heels_and_end_sitting_where_they_land():
    stage_outside()
    start, top, end = thrown(0), thrown(9), thrown(40)
    assert hips(start) == approx((0, 0.91, -1.36), abs=0.01)
    assert (hips(top)[UP] > 1.7, top.axes[1, UP]) == (True, approx(-1))
    assert (*hips(end), end.axes[1, UP]) == approx((1, 0.15, 3, 1), abs=0.01)


def test_they_never_go_into_the_ground():
    stage_outside()
    for rider in map(thrown, range(40)):
        points = thrown_rider(rider.number).points @ rider.axes + rider.origin - GROUND
        assert points[:, UP].min() > -0.1


def test_a_bump_throws_nobody():
    stage_outside()
    assert (bool(thrown(9)), thrown(9, landing=None)) == (True, None)


def test_the_bike_is_drawn_without_them():
    stage_outside()
    rider = thrown(9)
    RenderBike().process()
    bike = the(DrawList).bikes[followed()]
    assert (bike.model, bike.rider.model) == (riderless(), thrown_rider(rider.number))

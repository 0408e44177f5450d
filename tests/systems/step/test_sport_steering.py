import math

import pytest
from pytest import approx

from components.level import Road
from components.ride import Autopilot, Controls, Hands, Steering
from components.world import the
from systems.common.bike import settle
from systems.common.riders import of_player
from systems.step.sport_steering import SteerSportBike
from tests.systems.staging import SPORT, per_step, ride_to, road, stage

WIDE, BEND = road((1000,), width=30), road((90, 120, 40), (100,))


def sideways(steer, speed, *given, across=0.0, yaw=0.0, steps=10):
    """In m/s², once the bike has had time to lean over."""
    stage(SPORT, Hands(steer), *given)
    bike = ride_to(100, across, per_step(speed))
    bike.yaw += yaw
    settle(bike, the(Road))
    for _ in range(steps):
        SteerSportBike().process()
        bike.lean = of_player(Controls).lean
    return 9.81 * math.tan(bike.lean)


@pytest.mark.parametrize("steer", [-1, 0.5, 1])
def test_steering_asks_for_that_share_of_the_grip(steer):
    assert sideways(steer, 20, WIDE) == approx(12.5 * steer)


def test_leaning_over_takes_time():
    assert sideways(1, 20, WIDE, steps=1) == approx(9.81 * math.tan(math.radians(8)))


def test_at_a_walk_the_turn_is_two_metres_in_radius():
    assert sideways(1, 2, WIDE) == approx(2**2 / 2)


def test_let_go_it_lines_up_with_the_road():
    assert sideways(0, 40, yaw=0.1) == approx(-3.75)


def test_let_go_it_takes_no_bend_even_slowly():
    assert sideways(0, 5, BEND) == approx(5**2 / 120)


def test_it_eases_off_at_the_edge():
    assert sideways(1, 30, across=1.35) == approx(0, abs=1e-6)


def test_it_leaves_the_road_if_the_player_insists():
    assert sideways(1, 30, across=1.35, steps=24) == approx(12.5)


def test_a_key_held_through_a_bend_follows_its_inside_for_as_long_as_it_lasts():
    assert sideways(1, 15, BEND, across=1.35, steps=100) == approx(15**2 / (40 - 1.35), 0.01)


def test_too_fast_for_a_bend_it_asks_for_more_than_the_grip():
    assert sideways(1, 30, BEND) == approx(13.125)


def test_it_leaves_the_autopilot_alone():
    assert (sideways(1, 30, Autopilot(), Steering(20)), of_player(Steering).insisted) == (0, 0)


def test_it_marks_the_step_as_a_humans_and_passes_on_a_put_back():
    stage(SPORT, Hands(put_back=True), controls := Controls())
    SteerSportBike().process()
    assert (controls.manual, controls.put_back) == (True, True)

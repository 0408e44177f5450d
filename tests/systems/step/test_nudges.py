import math

import pytest

from components.race import Racer
from components.ride import Bike, Footing, Incidents
from systems.step.nudges import NudgeBikes
from tests.systems.racing import add_rival, part, race, roll, stage_race
from tests.systems.staging import SPORT, other_bike, per_step


def test_running_into_the_back_of_a_bike_slows_only_the_one_behind():
    player, rival = stage_race(at=100, speed=30), add_rival(102.2, speed=20)
    roll(NudgeBikes())
    own, other = part(player, Bike), part(rival, Bike)
    assert (own.speed, other.speed) == pytest.approx((per_step(20), per_step(20)), rel=0.01)
    assert other.distance - own.distance > 2
    assert part(rival, Racer).touched_at == part(player, Racer).touched_at == 601


def test_side_by_side_they_are_eased_apart_and_keep_their_speed():
    player, rival = stage_race(at=100, speed=30), add_rival(100.5, 0.8, speed=30)
    part(player, Bike).yaw = 0.1
    for _ in range(10):
        roll(NudgeBikes())
        assert part(rival, Bike).across - part(player, Bike).across > 0.6
    assert all(per_step(29) < part(each, Bike).speed < per_step(30) for each in (player, rival))
    assert part(rival, Bike).yaw > 0


def test_none_is_pushed_off_the_road():
    player, rival = stage_race(at=100, across=3.0, speed=30), add_rival(100, 3.8, speed=30)
    part(player, Bike).yaw = 0.1
    roll(NudgeBikes(), steps=3)
    assert part(rival, Bike).across == pytest.approx(3.8)


def test_head_on_at_full_speed_they_do_not_pass_through_and_it_is_no_crash():
    player, rival = stage_race(at=100, speed=70), add_rival(101.5, speed=70)
    part(rival, Bike).yaw = math.pi
    (own,), (other,) = race(1, player, rival)
    assert own.distance < other.distance
    assert part(player, Incidents).count == part(rival, Incidents).count == 0


def test_a_bike_on_another_level_or_in_no_race_is_not_touched():
    player = stage_race(at=100, speed=30)
    part(add_rival(102.2), Footing).elevation = 6
    other_bike(102.2, handling=SPORT)
    roll(NudgeBikes())
    assert part(player, Bike).speed == per_step(30)


def test_nose_to_tail_they_slip_apart_so_that_the_quicker_can_get_by():
    player, rival = stage_race(at=100, speed=30), add_rival(102.2, 0.01, speed=20)
    roll(NudgeBikes())
    assert part(player, Bike).across < -0.03 < 0.04 < part(rival, Bike).across


def test_a_standing_bike_is_not_moved():
    stage_race(at=100, speed=30)
    across_road = part(rival := add_rival(101.2, 0.9), Bike)
    across_road.yaw = across_road.heading = math.pi / 2
    roll(NudgeBikes())
    assert part(rival, Racer).touched_at > 0
    assert (part(rival, Bike).distance, part(rival, Bike).across) == (101.2, 0.9)


def test_one_at_the_edge_may_still_be_pushed_inward():
    player, rival = stage_race(at=100, across=4.6, speed=30), add_rival(100, 3.8, speed=30)
    part(player, Bike).yaw = -0.1
    roll(NudgeBikes())
    assert part(rival, Bike).across < 3.79

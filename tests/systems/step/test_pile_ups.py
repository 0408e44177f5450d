from itertools import pairwise

import pytest

from components.ride import Bike
from systems.step.pile_ups import StopPileUps
from tests.systems.racing import add_rival, controls_of, part, roll, stage_race
from tests.systems.staging import per_step


def test_a_whole_train_stops_short_of_a_bike_that_has_stopped_dead():
    train = [stage_race(at=100, speed=60), *(add_rival(100 + 2.3 * row, speed=60) for row in (1, 2))]
    train.append(add_rival(106.9))
    roll(StopPileUps())
    bikes = [part(each, Bike) for each in train]
    assert all(ahead.distance - behind.distance > 1.99 for behind, ahead in pairwise(bikes))
    assert 100 <= bikes[0].distance < 101
    assert bikes[2].speed == 0


def test_bikes_that_already_overlap_may_part():
    player, rival = stage_race(at=100, speed=10), add_rival(101, speed=20)
    roll(StopPileUps())
    assert (part(player, Bike).speed, part(rival, Bike).speed) == (per_step(10), per_step(20))


def test_the_one_in_front_is_not_held_back():
    _, rival = stage_race(at=100, speed=60), add_rival(102.3, speed=15)
    roll(StopPileUps())
    assert (part(rival, Bike).distance, part(rival, Bike).speed) == pytest.approx((102.8, per_step(15)))


def test_one_that_is_held_back_keeps_only_the_turn_that_it_had_made_by_then():
    def yaw(*systems):
        player, _ = stage_race(at=100, speed=30), add_rival(102.3)
        controls_of(player).lean = 0.5
        roll(*systems)
        return part(player, Bike).yaw

    assert 0 < yaw(StopPileUps()) < yaw() / 2

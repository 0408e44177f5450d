from itertools import pairwise

from components.ride import Bike
from systems.step.pile_ups import StopPileUps
from tests.systems.racing import add_rival, part, roll, stage_race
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

import pytest

from components.race import Racer
from components.ride import Bike, Clock, Incidents
from components.world import the
from systems.step.rejoin_race import RejoinRace
from tests.systems.racing import add_rival, part, stage_race
from tests.systems.staging import road, thing
from tests.systems.traffic import add_car, busy


def put_back(entity):
    part(entity, Incidents).put_back_step = the(Clock).step
    RejoinRace().process()
    return part(entity, Bike).distance, part(entity, Bike).across


def test_on_a_clear_road_it_stays_where_it_was_put():
    assert put_back(stage_race(at=100)) == (100, 0)


@pytest.mark.parametrize(("distance", "speed"), [(100.5, 0), (75, 40)])
def test_it_moves_aside_for_a_bike_that_is_there_or_coming(distance, speed):
    player = stage_race(at=100)
    add_rival(distance, speed=speed)
    assert put_back(player) == pytest.approx((100, 2.6))


def test_it_is_not_stood_in_a_thing():
    player = stage_race(at=100)
    thing(100, height=5)
    assert put_back(player) == pytest.approx((100, 2.6))


def test_it_is_not_stood_beside_a_bike_that_lies_across_the_road():
    player = stage_race(at=100)
    part(add_rival(99, 1.5), Bike).heading = 1.5
    assert put_back(player) != (100, 0)


def test_with_no_room_aside_it_goes_back():
    player = stage_race(road((1000,), width=2), at=100)
    add_rival(100)
    assert put_back(player)[0] == 97


@pytest.mark.parametrize(("behind", "stood", "distance"), [(10, 601, 106), (10, 599, 90), (60, 601, 40)])
def test_a_rival_goes_past_a_player_who_is_near_and_has_long_been_parked(behind, stood, distance):
    player = stage_race(at=100)
    part(player, Racer).moved_at = the(Clock).step - stood
    assert put_back(add_rival(100 - behind)) == pytest.approx((distance, 0))


@pytest.mark.parametrize("is_rival", [False, True])
def test_nobody_goes_past_a_rival_who_stands_and_no_player_past_themselves(is_rival):
    player, standing = stage_race(at=20 if is_rival else 90), add_rival(100)
    part(player, Racer).moved_at = part(standing, Racer).moved_at = -9999
    assert put_back(add_rival(90) if is_rival else player) == (90, 0)


def test_it_is_not_stood_in_front_of_a_car():
    player = stage_race(busy(road((3000,), width=8)), at=100, across=1.5)
    add_car(97)
    assert put_back(player)[0] < 92

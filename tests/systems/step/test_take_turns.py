import math

import esper
import pytest

from components.traffic import RightOfWay
from systems.common.riders import of_player, player_entity
from systems.step.take_turns import TakeTurns
from systems.step.vehicles import DriveVehicles
from tests.systems.racing import add_rival, part, stage_race
from tests.systems.staging import road
from tests.systems.traffic import add_car, busy, corner, run, stage_traffic


def test_two_that_meet_at_a_tight_corner_go_round_it_in_turn():
    stage_traffic(corner())
    (one, _), (other, _) = add_car(200), add_car(404, -1)
    for _ in range(900):
        run(1, TakeTurns(), DriveVehicles())
        assert not (294 < one.path < 310 and 294 < other.path < 310)
    assert other.path < 290 < 320 < one.path


def test_the_bike_waits_until_the_corner_is_empty():
    stage_traffic(corner(), bike_at=285)
    car, _ = add_car(305, -1)
    TakeTurns().process()
    assert of_player(RightOfWay).room < 10
    car.path = 280
    TakeTurns().process()
    assert of_player(RightOfWay).room == math.inf


def test_nobody_takes_a_turn_before_whoever_is_in_front():
    stage_traffic(corner(), bike_at=230, speed=0.7)
    add_car(260, speed=0.0)
    TakeTurns().process()
    assert of_player(RightOfWay).granted is None


def test_a_level_crossing_is_shared_by_its_two_roads():
    crossing = busy(road((200, 270, 60), (200,), width=8))
    stage_traffic(crossing, bike_at=118)
    car, _ = add_car(260 + 90 * math.pi)
    assert abs(car.place - 140) < 3
    TakeTurns().process()
    assert of_player(RightOfWay).room < 20


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_who_wait_the_first_to_come_goes_first(first):
    stage_traffic(corner())
    inside, _ = add_car(302)
    places, ways = [(284, 1), (320, -1)], {}
    for number in (first, 1 - first):
        ways[number] = esper.component_for_entity(add_car(*places[number], speed=0.0)[1], RightOfWay)
        run(5, TakeTurns())
    assert [way.granted for way in ways.values()] == [None, None]
    inside.path = 400
    TakeTurns().process()
    assert (ways[first].granted, ways[1 - first].granted) == (0, None)


def test_racers_go_through_together_but_wait_for_a_vehicle_that_is_in_it():
    stage_race(corner(), at=280, speed=5)
    racers = player_entity(), add_rival(284, speed=5)
    car, _ = add_car(305, -1)
    TakeTurns().process()
    assert [part(each, RightOfWay).granted for each in racers] == [None, None]
    car.path = 270
    TakeTurns().process()
    assert [part(each, RightOfWay).granted for each in racers] == [0, 0]


def test_a_racer_holds_no_turn_behind_a_vehicle_that_is_waiting_for_one():
    stage_race(corner(), at=281)
    (_, own), (_, oncoming) = add_car(290, speed=0.0), add_car(314, -1, speed=0.0)
    part(oncoming, RightOfWay).waited = 50
    TakeTurns().process()
    assert [part(each, RightOfWay).granted for each in (player_entity(), own, oncoming)] == [None, None, 0]

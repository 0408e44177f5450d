from components.level import Road
from components.world import the
from game.level.entities import pool_size, spawn_vehicles
from systems.common.traffic import on_the_road
from systems.start.traffic import FillRoad
from tests.systems.staging import other_bike, ride_to, road
from tests.systems.traffic import busy, stage_traffic


def start(length, width=6):
    stage_traffic(busy(road((length,), width=width)), bike_at=1000)
    spawn_vehicles(the(Road).traffic, range(pool_size(the(Road).traffic)))
    FillRoad().process()
    return [vehicle for vehicle, _ in on_the_road()]


def test_a_long_road_has_vehicles_only_near_the_bike():
    vehicles = start(100_000)
    assert len(vehicles) == 14
    assert sum(vehicle.direction for vehicle in vehicles) == 0
    assert all(50 < abs(vehicle.path - 1000) <= 700 for vehicle in vehicles)


def test_a_narrow_road_is_one_way():
    assert {vehicle.direction for vehicle in start(3000, width=3)} == {1}


def test_a_road_that_has_its_vehicles_is_left_alone():
    vehicles = start(3000)
    ride_to(2500)
    FillRoad().process()
    assert [vehicle for vehicle, _ in on_the_road()] == vehicles


def test_none_is_put_beside_any_bike():
    stage_traffic(busy(road((3000,), width=6)), bike_at=1000)
    spawn_vehicles(the(Road).traffic, range(pool_size(the(Road).traffic)))
    for distance in range(1090, 1700, 90):
        other_bike(distance)
    FillRoad().process()
    assert on_the_road()
    assert all(vehicle.path < 950 or vehicle.path > 1680 for vehicle, _ in on_the_road())


def test_they_are_there_at_once_and_do_not_fade_in():
    assert {vehicle.presence for vehicle in start(3000)} == {1}

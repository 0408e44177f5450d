import esper
from pytest import approx

from components.level import Road
from components.ride import Clock
from components.traffic import Vehicle
from components.world import the
from game.level.entities import pool_size, spawn_vehicles
from systems.common.traffic import on_the_road
from systems.start.traffic import FillRoad
from systems.step.clock import TickClock
from systems.step.traffic_flow import FlowTraffic
from systems.step.vehicles import DriveVehicles
from tests.systems.racing import add_rival, stage_race
from tests.systems.staging import ride_to, road
from tests.systems.traffic import add_car, busy, run, stage_traffic


def test_they_come_and_go_far_off_and_keep_the_road_as_busy():
    stage_traffic(busy(road((10_000,), width=6)), bike_at=1000)
    spawn_vehicles(the(Road).traffic, range(pool_size(the(Road).traffic)))
    FillRoad().process()
    pool, counts, changes = [vehicle for _, vehicle in esper.get_component(Vehicle)], [], 0
    for step in range(4000):
        bike, before = ride_to(1000 + step, 20, speed=1.0), [vehicle.direction for vehicle in pool]
        run(1, TickClock(), DriveVehicles(), FlowTraffic())
        for vehicle, was in zip(pool, before, strict=True):
            if vehicle.direction != was:
                changes += 1
                assert abs(vehicle.place - bike.place) > 690
                assert not vehicle.presence
        counts.append(len(on_the_road()))
    assert changes > 40
    assert 9 < sum(counts) / len(counts) < 20


def test_one_that_is_left_behind_fades_before_it_goes():
    stage_traffic(bike_at=2000)
    vehicle, _ = add_car(100)
    run(30, FlowTraffic())
    assert (vehicle.direction, vehicle.presence) == (1, approx(0.5))


def test_in_a_race_there_is_traffic_round_each_rider_and_none_arrives_beside_one():
    stage_race(busy(road((9000,), width=6), per_km=20), at=1000)
    for distance in 1500, 5000:
        add_rival(distance)
    spawn_vehicles(the(Road).traffic, range(60))
    arrivals = set()
    for the(Clock).step in range(900):
        FlowTraffic().process()
        for vehicle, _ in on_the_road():
            arrivals.add(round(vehicle.path))
            vehicle.direction = 0
    assert arrivals == {300, 2200, 4300, 5700}

"""The cat and the truck, with a rider who does not keep to their script."""

import random
from itertools import pairwise

import esper
import pytest

from components.movers import Chase, Truck
from components.ride import Bike, Timing
from components.scenery import Crossing, Placed
from components.values.numbers import wrapped
from tests.riding.players import Player, keys, play
from tests.riding.routes import level_text, random_level
from tests.riding.staging import hold, ride_until, stand

CAT = '[[segment]]\nlength = 300\nencounter = "cat"'
TRUCK = "[truck]\nlead = 150\nfinal_lead = 60"


def placed(ride, behaviour):
    ride.frame()
    with ride.world():
        return esper.get_components(behaviour, Placed)[0][1][1]


@pytest.mark.parametrize("seed", range(12))
def test_the_cat_is_off_the_road_before_the_bike_reaches_it(ride_of, seed):
    ride, dice = ride_of(CAT), random.Random(seed)
    bike = stand(ride, dice.choice((30, 100, 120, 124.9)), speed=dice.choice((0, 0.3, 2.5)))
    for _ in range(dice.randint(0, 40)):
        if bike.distance + bike.speed < 128:
            ride.step(keys(brake=seed % 2))
    ride_until(ride, keys(throttle=1), lambda: bike.distance + bike.speed + 0.01 >= 128)
    assert placed(ride, Crossing).across < -2


def test_the_cat_finishes_crossing_for_a_rider_who_stops_to_watch(ride_of):
    ride = ride_of(CAT)
    stand(ride, 110, speed=0.5)
    hold(ride, keys(brake=1), 60)
    assert placed(ride, Crossing).across == pytest.approx(-3.49)


def test_the_truck_stays_twenty_metres_ahead_of_the_fastest_player(ride_of, monkeypatch):
    ride = ride_of(
        level_text([(300, 90), (200, -180, 10), (200,)], more="[truck]\nlead = 30\nfinal_lead = 20")
    )
    bike, truck, step, leads = ride.the(Bike), ride.the(Truck), ride.step, []

    def watched_step(hands):
        step(hands)
        leads.append(truck.distance - bike.distance)

    monkeypatch.setattr(ride, "step", watched_step)
    assert play(ride, Player(daring=2)).finished
    assert min(leads) == pytest.approx(20)


@pytest.mark.parametrize("seed", range(200, 208))
def test_the_truck_stays_ahead_of_the_autopilot_and_never_backs_up(ride_of, seed):
    ride = ride_of(random_level(seed) + "[truck]\nlead = 25\nfinal_lead = 20", scenery=False)
    bike, truck = ride.the(Bike), ride.the(Truck)
    while ride.now < 600 and not ride.over:
        before = truck.distance
        ride.step()
        assert truck.distance >= max(before, bike.distance + 20)


def test_the_truck_takes_a_curve_at_the_autopilots_speed(ride_of):
    ride = ride_of(level_text([(400, 120, 40), (600,)], more="[truck]\nlead = 300\nfinal_lead = 300"))
    bike, truck = ride.the(Bike), ride.the(Truck)
    ride_until(ride, None, lambda: truck.distance > 440)
    truck_speed = truck.speed
    ride_until(ride, None, lambda: bike.distance > 440)
    assert truck_speed == pytest.approx(bike.speed, rel=0.02)
    assert bike.speed < 1


def test_the_truck_holds_its_final_lead_after_the_first_lap(ride_of):
    ride = ride_of(level_text([(200, 180, 130)] * 2, loop=True, more=TRUCK), scenery=False)
    bike, truck, timing = ride.the(Bike), ride.the(Truck), ride.the(Timing)
    ride.seek(ride.ride_lap() + 150)
    while timing.laps < 3:
        ride.step()
        assert truck.distance - bike.distance == pytest.approx(60, abs=3)


def test_the_trucks_lead_comes_back_each_lap_of_a_circuit_with_slow_bends(ride_of):
    ride = ride_of(level_text([(500, 180, 25)] * 2, loop=True, more=TRUCK), scenery=False)
    bike, truck = ride.the(Bike), ride.the(Truck)
    for lap in (1, 2):
        goal = lap * ride.level.road.route.length + 300
        ride_until(ride, None, lambda goal=goal: bike.distance > goal)
        assert truck.distance - bike.distance == pytest.approx(60, abs=30)


def test_the_truck_waits_for_a_player_who_stops(ride_of):
    ride = ride_of(level_text([(2000,)], more=TRUCK))
    hold(ride, keys(brake=1), 400)
    assert ride.the(Truck).distance < 160


def test_the_truck_turns_through_a_corner_instead_of_snapping(ride_of):
    ride = ride_of(level_text([(160, 90), (300,)], more=TRUCK))
    headings = []
    while ride.the(Truck).distance < 175:
        hold(ride, None, 3)
        truck = placed(ride, Chase)
        headings.append(ride.level.road.route.legs[truck.segment].bearing + truck.turn)
    assert headings[-1] - headings[0] == pytest.approx(1.5708, abs=0.01)
    assert max(abs(wrapped(b - a)) for a, b in pairwise(headings)) < 0.2

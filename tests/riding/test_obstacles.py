import random

import pytest

from components.ride import Bike, Incident, Penalty
from tests.riding.players import keys
from tests.riding.routes import level_text
from tests.riding.staging import hold, ride_until, stand

CORNER = level_text([(100, 70), (100,)])


def beside(kind, across):
    return f'[[segment]]\nlength = 200\nscenery = [{{ kind = "{kind}", along = 50, across = {across} }}]'


def crash(ride, hands):
    penalty = ride.the(Penalty)
    ride_until(ride, hands, lambda: penalty.incident is Incident.CRASH and penalty.incident_step == ride.now)


def test_grass_slows_the_bike_to_a_jog_within_a_second_and_the_road_frees_it(ride_of):
    ride = ride_of(level_text([(500,)]))
    bike = stand(ride, 0, across=5, speed=2.5)
    hold(ride, keys(throttle=1), 30)
    assert bike.speed == pytest.approx(0.15)
    ride_until(ride, lambda: keys(-(bike.yaw > -0.3), throttle=1), lambda: bike.on_road)
    hold(ride, keys(throttle=1), 10)
    assert bike.speed == pytest.approx(0.25)


@pytest.mark.parametrize(("kind", "across"), [("conifer", 3.5), ("cow", -6), ("elephant", 0), ("duck", 0)])
@pytest.mark.parametrize("steer", [-1, 1])
def test_a_thing_stops_the_bike_and_the_player_can_steer_round_it(ride_of, kind, across, steer):
    ride = ride_of(beside(kind, across))
    bike = stand(ride, 40, across, speed=2.5)
    crash(ride, keys(throttle=1))
    assert bike.speed == 0
    assert 47 < bike.along < 50
    ride_until(ride, keys(steer), lambda: abs(bike.yaw) > 1.3)
    ride_until(ride, keys(throttle=1), lambda: abs(bike.across - across) > 1.8)
    ride_until(ride, keys(-steer, brake=1), lambda: abs(bike.yaw) < 0.4)
    ride_until(ride, keys(throttle=1), lambda: bike.along > 53, 150)


def test_a_tree_counts_as_its_trunk(ride_of):
    ride = ride_of(beside("conifer", 3.5))
    bike = stand(ride, 45, across=3)
    ride_until(ride, keys(throttle=1), lambda: bike.along > 55)
    assert ride.the(Penalty).incident is None


def test_the_bike_may_pass_a_rail_by_five_centimetres(ride_of):
    ride = ride_of(CORNER)
    bike = stand(ride, 80, across=-1.95, speed=0.5)
    ride_until(ride, keys(), lambda: bike.along > 94)
    assert ride.the(Penalty).incident is None


@pytest.mark.parametrize("text", [CORNER, level_text([(100, 180, 6), (100,)])], ids=["corner", "hairpin"])
def test_no_bike_gets_through_a_rail(ride_of, text):
    ride, dice = ride_of(text), random.Random(2)
    for _ in range(25):
        ride.restart()
        bike = stand(ride, dice.uniform(92, 100), dice.uniform(-1.9, 1.9), dice.uniform(-60, 0), 2.5)
        crash(ride, keys(throttle=1))
        ride.the(Penalty).held_until = 0
        hold(ride, keys(throttle=1), 20)
        assert bike.across > -2


def test_holding_the_throttle_and_steering_away_frees_the_bike_from_a_rail(ride_of):
    ride = ride_of(CORNER)
    bike = stand(ride, 60, speed=2.5)
    crash(ride, keys(throttle=1))
    away = ride_until(ride, lambda: keys(bike.heading < 1.25, throttle=1), lambda: bike.distance > 115)
    assert away < 7 * 30
    assert bike.on_road


def test_one_key_puts_the_bike_back_where_it_left_the_road(ride_of):
    ride = ride_of(level_text([(500,)]))
    bike = stand(ride, 50, degrees=45, speed=0.15)
    ride_until(ride, keys(throttle=1), lambda: bike.across > 20)
    ride.step(keys(put_back=True))
    assert (bike.across, bike.yaw, bike.lean, bike.speed, bike.on_road) == (0, 0, 0, 0, True)
    assert bike.distance == pytest.approx(52, abs=0.3)
    assert ride_until(ride, keys(throttle=1), lambda: bike.speed > 0) < 30


def test_the_autopilot_does_not_come_back_to_the_road_through_a_rail(ride_of):
    ride = ride_of(CORNER)
    stand(ride, 95, across=-2.5, degrees=60, speed=0.15)
    ride_until(ride, None, lambda: ride.the(Penalty).incident is Incident.CRASH)
    assert not ride.the(Bike).on_road
    ride_until(ride, None, lambda: ride.the(Bike).on_road)

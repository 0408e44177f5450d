"""Nothing is quicker than riding the road."""

import math

import pytest

from components.ride import Bike, Incident, Penalty, Timing
from systems.common.bike import path_of, turn_to
from tests.riding.players import Player, keys, play
from tests.riding.routes import figure_of_eight, level_text
from tests.riding.staging import hold, ride_until, stand

OVAL = level_text([(60, 180, 30), (60, 180, 30)], loop=True)


@pytest.mark.parametrize(
    ("segments", "degrees"),
    [([(100, 90), (100,)], 45), ([(100, 180, 4), (100,)], 90), ([(100, 180, 20), (100,)], 90)],
    ids=["corner", "tight hairpin", "wide hairpin"],
)
def test_cutting_across_the_grass_ends_where_it_began(ride_of, segments, degrees):
    ride = ride_of(level_text(segments))
    bike, penalty = stand(ride, 80, degrees=degrees), ride.the(Penalty)

    def hands():  # turn onto the far stretch on reaching it
        return keys(bike.across > 5 and bike.on_road and bike.yaw < 3, throttle=bike.speed < 0.1)

    ride_until(ride, hands, lambda: penalty.incident)
    assert penalty.incident is Incident.SHORTCUT
    assert bike.on_route
    assert bike.distance < 83


def test_riding_down_a_stretch_that_lies_alongside_is_put_back(ride_of):
    ride = ride_of(level_text([(100, 180, 4), (100,)]))
    bike, penalty = stand(ride, 50, across=8, speed=0.5), ride.the(Penalty)
    assert bike.on_road
    ride_until(ride, keys(throttle=1), lambda: penalty.incident, 30)
    assert bike.distance == pytest.approx(50)


def test_cutting_to_the_finish_does_not_finish(ride_of):
    ride = ride_of(level_text([(100, 90), (30,)]))
    bike, penalty = stand(ride, 70), ride.the(Penalty)
    bike.yaw = turn_to(bike, ride.level.road.route.centre(ride.level.road.route.path_length) - 3)
    ride_until(ride, keys(throttle=1), lambda: penalty.incident)
    assert not ride.over
    assert bike.distance < 75


def test_a_slip_onto_the_verge_is_not_punished(ride_of):
    ride = ride_of(level_text([(500,)]))
    bike = stand(ride, 50, across=1.5, degrees=30, speed=0.15)
    ride_until(ride, keys(throttle=1), lambda: not bike.on_road)
    ride_until(ride, keys(-1, throttle=1), lambda: bike.on_road)
    assert ride.the(Penalty).incident is None


def test_turning_off_at_a_crossing_is_put_back(ride_of):
    ride = ride_of(level_text(figure_of_eight(40), loop=True))
    bike, penalty = stand(ride, 0.5, degrees=-90), ride.the(Penalty)
    ride_until(ride, keys(throttle=1), lambda: penalty.incident)
    assert (penalty.incident, bike.distance) == (Incident.SHORTCUT, pytest.approx(0.5))


def test_riding_back_and_forth_over_the_line_is_no_lap(ride_of):
    ride = ride_of(OVAL)
    bike = stand(ride, 3, degrees=180)
    for _ in range(2):
        ride_until(ride, lambda: keys(throttle=bike.speed < 0.1), lambda: bike.distance < -3)
        ride_until(ride, None, lambda: bike.distance > 3)
        stand(ride, 3, degrees=180)
    assert (ride.the(Timing).laps, ride.the(Timing).splits) == (0, ())


def test_backing_over_the_line_after_a_lap_does_not_count_the_lap_twice(ride_of):
    ride = ride_of(OVAL)
    ride.ride_lap()
    length = ride.level.road.route.length
    bike = stand(ride, length + 1, degrees=180)
    ride_until(ride, lambda: keys(throttle=bike.speed < 0.1), lambda: bike.distance < length - 3)
    ride_until(ride, None, lambda: bike.distance > length + 5)
    assert ride.the(Timing).laps == 1


@pytest.mark.parametrize("width", [4, 30])
def test_being_put_back_never_carries_the_bike_round_a_corner(ride_of, width):
    ride = ride_of(level_text([(100, 90), (100,)], width))
    bike = stand(ride, 99)
    ride_until(ride, lambda: keys(throttle=bike.speed < 0.1), lambda: bike.along > 101)
    path = path_of(bike, ride.level.road.route)
    ride.step(keys(put_back=True))
    assert bike.leg == 0
    assert path_of(bike, ride.level.road.route) < path


@pytest.mark.parametrize("turn", [30, 50, 90])
@pytest.mark.parametrize("put_back", [False, True], ids=["the rail", "the put-back key"])
def test_stopping_dead_at_a_corner_is_slower_than_braking_for_it(ride_of, turn, put_back):
    text = level_text([(400, turn), (300,)])
    ride = ride_of(text)
    bike, penalty = ride.the(Bike), ride.the(Penalty)
    ride_until(ride, keys(throttle=1), lambda: penalty.incident or (put_back and bike.distance > 397.5))
    ride.step(keys(1, throttle=1, put_back=put_back))
    ride_until(ride, keys(1, throttle=1), lambda: bike.heading > math.radians(turn - 12))
    cheat = play(ride, Player(late=0, daring=99))
    assert cheat.finished
    assert cheat.steps > play(ride_of(text), Player(daring=2, braking=0.03)).steps


def test_holding_the_put_back_key_goes_nowhere(ride_of):
    ride = ride_of(level_text([(100, 90), (100,)]))
    bike = stand(ride, 99.9)
    hold(ride, keys(throttle=1, put_back=True), 50)
    assert bike.distance == pytest.approx(99.9)

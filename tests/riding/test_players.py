import math

import pytest

from components.ride import Bike, Penalty
from systems.common.plans import classic_pace
from tests.riding.players import PRACTISED, SLOPPY, keys, play
from tests.riding.routes import figure_of_eight, level_text
from tests.riding.staging import hold, ride_until, stand

AUTOPILOT_STEPS = 6746
CURVES = level_text(
    [
        *((150, 60, 150), (60, -120, 80), (40, 90, 40), (10, -90, 20), (100, 180, 8), (80, -30, 400)),
        *((50, 5), (100, -10), (120, 90), (30, -35), (100,)),
    ]
)
CIRCUIT = level_text(figure_of_eight(60), width=6, loop=True)
STRAIGHT = level_text([(2000,)])


@pytest.mark.parametrize("player", [PRACTISED, SLOPPY], ids=["200 ms late", "300 ms late and sloppy"])
def test_a_player_on_keys_keeps_to_the_safari_road_and_beats_the_autopilot(ride_of, safari, player):
    result = play(ride_of(safari), player, most_steps=AUTOPILOT_STEPS - 1)
    assert result.finished
    assert result.on_road >= 0.97


def test_holding_the_throttle_alone_crashes_at_the_first_bend(ride_of, safari):
    ride = ride_of(safari)
    ride_until(ride, keys(throttle=1), lambda: ride.the(Penalty).incident)
    assert ride.the(Bike).distance == pytest.approx(500, abs=10)


@pytest.mark.parametrize("player", [PRACTISED, SLOPPY], ids=["200 ms late", "300 ms late and sloppy"])
@pytest.mark.parametrize("text", [CURVES, CIRCUIT], ids=["curves", "circuit"])
def test_a_player_on_keys_gets_round_curves_at_their_safe_speeds(ride_of, text, player):
    result = play(ride_of(text), player)
    assert result.finished
    assert result.on_road >= 0.97
    assert result.incidents == 0


def test_letting_go_does_not_take_a_curve_for_the_player(ride_of):
    ride = ride_of(level_text([(20, 90, 80), (50,)], more="rails = false"))
    bike = stand(ride, 10, speed=classic_pace(ride.level.road).through_bend(0))
    ride_until(ride, keys(), lambda: not bike.on_road, 40)
    assert bike.across < 0


@pytest.mark.parametrize("speed", [0.5, 1.2, 2.5])
def test_a_quarter_second_tap_moves_the_bike_over_a_little_and_it_straightens(ride_of, speed):
    ride = ride_of(STRAIGHT)
    bike = stand(ride, 0, speed=speed)
    hold(ride, keys(steer=1), 8)
    hold(ride, keys(), 60)
    assert 0.3 < bike.across < 1.2
    assert (bike.yaw, bike.lean) == pytest.approx((0, 0), abs=math.radians(0.05))


@pytest.mark.parametrize("across", [-1.5, 0])
def test_the_player_can_turn_round_on_the_road_and_ride_back(ride_of, across):
    ride = ride_of(level_text([(100, 30), (100,)]))
    bike = stand(ride, 110, across)
    assert ride_until(ride, keys(steer=1), lambda: bike.yaw > math.radians(170)) < 90
    ride_until(ride, lambda: keys(throttle=bike.speed < 0.2), lambda: bike.distance < 104)
    assert bike.on_road
    ride_until(ride, lambda: keys(-(bike.heading > math.pi + 0.05), bike.speed < 0.2), lambda: bike.along < 0)
    ride_until(ride, lambda: keys(-(bike.heading > math.pi + 0.05), bike.speed < 0.2), lambda: not bike.leg)
    assert bike.on_road
    assert ride.the(Penalty).incident is None


def test_the_player_can_take_over_where_the_lean_search_has_changed_leg_early(ride_of):
    ride = ride_of(level_text([(400, 1.5), (100,)]))
    bike = ride.the(Bike)
    ride_until(ride, None, lambda: bike.leg == 1)
    assert bike.along < -50
    place = bike.place
    ride.step(keys())
    assert (bike.leg, bike.on_route) == (0, True)
    assert abs(bike.place - place) == pytest.approx(bike.speed)

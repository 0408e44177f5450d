"""The bend sign allows the pace of the medal that the player is after."""

import pytest

from components.ride import Bike, Handling
from game.medals import Medal, ideal_lap
from game.profile.records import Record
from game.scenes.ride.chased_medal import chased_medal
from systems.common.bike import turn_to

BENDS = """segment = [{ length = 150, turn = 120, radius = 25 }, { length = 120, turn = -150, radius = 20 },
  { length = 130, turn = 90, radius = 20 }, { length = 20 }]
road.width = 7"""


@pytest.fixture
def racer(play):
    player = play(BENDS, handling=Handling.SPORT)
    player.tap("enter")
    return player


def cries(player, medal, times=1.0):
    """The distances at which the sign says to brake, on a lap at so many times a medal's pace."""
    road, bike, distances = player.ride.level.road, player.ride.the(Bike), []
    pace = ideal_lap(road, medal).pace
    while not player.ride.over and player.ride.now < 900:
        aim = turn_to(bike, road.route.centre(bike.distance + 4 + 8 * bike.speed))
        is_fast = bike.speed > times * pace.at(bike.distance + 2 * bike.speed)
        player.app.inputs.pad = max(-1, min(5 * aim, 1)), not is_fast, is_fast
        player.app.tick(1 / 30)
        if player.ride.now % 4 == 1 and "BRAKE" in player.reads():
            distances.append(bike.distance)
    return distances


@pytest.mark.parametrize(("times", "is_told"), [(1.0, False), (1.08, True)])
def test_racing_golds_ghost_it_cries_only_above_golds_pace(racer, times, is_told):
    racer.session.race(Medal.GOLD)
    assert bool(cries(racer, Medal.GOLD, times)) == is_told


def test_with_no_ghost_and_no_medal_it_cries_only_until_the_lap_is_seen_to_be_on_time_for_gold(racer):
    assert 100 < max(cries(racer, Medal.GOLD)) < 210


def test_it_is_the_next_medal_to_be_won(racer):
    trial, chased = racer.session.trial, []
    for held in None, *Medal:
        trial.records = [Record(level="", fingerprint="", medal=held, splits=[1] * 4, trail=[(0,) * 5])]
        chased.append(chased_medal(trial, racer.ride))
    assert chased == [*Medal, Medal.PLATINUM]

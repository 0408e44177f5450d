"""A race in the window: its set-up, its HUD, its result and its replay."""

import re

import pytest

from components.race import Race, Racer, Strength
from components.ride import Bike, Handling, Timing
from game.level.conditions import Conditions
from game.level.weather_choices import WeatherChoice
from game.profile.records import records_of
from game.profile.settings import read_settings
from game.scenes.play.races import RaceLevelsScene
from game.scenes.play.scene import play_level
from game.scenes.ride.results import is_at_results
from game.standings import standings_of
from game.support.units import clock_time
from game.ui.primitives import Icon
from systems.common.bike import turn_to
from tests.game.scenes.conftest import RING, SPRINT

DRAG = "[road]\nwidth = 14\n[[segment]]\nlength = 260\n"


@pytest.fixture
def entrant(play):
    """On the grid. `outcomes` lists what whoever started the race is told."""

    def start(level=DRAG, rivals=3, strength=Strength.EASY, laps=1):
        player = play(level)
        player.outcomes, conditions = [], Conditions(race=Race(rivals, strength, laps))
        path = player.ride.level.path
        play_level(player.app, path, Handling.SPORT, conditions=conditions, finished=player.outcomes.append)
        return player

    return start


def ride_home(player):
    while not player.session.is_over:
        bike, route = player.ride.the(Bike), player.ride.level.road.route
        aim = turn_to(bike, route.centre(bike.distance + 12)) if route.loop else 0.05
        player.app.inputs.pad = (
            1.0 if aim > 0.12 else -1.0 if aim < 0 else 0.0,
            aim < 0.06 or bike.speed < 0.5,
            0,
        )
        player.app.tick(1 / 30)
        assert player.ride.now < 3000
    player.app.inputs.pad = 0, 0, 0
    player.wait(1.2)


def test_the_players_dot_is_in_their_paint(entrant):
    player = entrant()
    player.app.progress.record(player.app.progress.tour.events[0], 3)
    player.app.progress.record(player.app.progress.tour.events[1], 3)
    red, ranger, *_ = player.app.progress.tour.paints
    player.app.progress.choose_paint(ranger)
    player.reads()
    drawn = "".join(each.svg for each in player.primitives() if isinstance(each, Icon))
    assert ranger.livery.bodywork.hex in drawn
    assert red.livery.bodywork.hex not in drawn


def test_a_race_is_set_up_from_the_title_and_remembered(play):
    player = play(SPRINT)
    player.show_free_ride()
    for words in "Race", "4", "Hard", "10", "Fog":
        player.click(words)
    assert isinstance(player.menu, RaceLevelsScene)
    player.menu.choose(player.app.level.path)
    race, saved = player.ride.conditions.race, read_settings()
    assert (race.rivals, race.strength, race.laps) == (4, Strength.HARD, 10)
    assert (saved.rivals, saved.strength, saved.laps, saved.weather) == (4, "hard", 10, WeatherChoice.FOG)
    assert player.ride.level.weather is WeatherChoice.FOG
    assert player.session.is_counting_down
    player.tap("m")
    assert isinstance(player.menu, RaceLevelsScene)


def test_a_road_too_short_for_the_grid_is_refused(entrant):
    player = entrant(SPRINT, rivals=7)
    assert "a grid of 8 needs" in player.notice
    assert not player.session.is_race


def test_the_grid_lists_everyone_and_the_ride_only_the_neighbours(entrant):
    player = entrant()
    first, _, third, _ = (each.name.split()[0] for each in player.session.standings)
    assert re.search(rf"4th \| of 4 .* 1 \| . \| {first} .* 4 \| You", player.reads())
    player.wait(7)
    *_, third, own = player.session.standings
    assert f"{third.name.split()[0]} | -{own.interval / 30:.1f} | 4 | You" in player.reads()
    assert "| 1 |" not in player.reads()


def test_the_result_times_everyone_and_keeps_no_record(entrant):
    player = entrant()
    ride_home(player)
    standings, shown = player.session.standings, player.reads()
    assert standings[0].entity == player.ride.player
    assert not standings_of(player.ride)[-1].steps  # so they were ridden home out of sight
    assert "You win!" in shown
    for each in standings[1:]:
        assert (
            f"{each.name} | {clock_time(each.steps)} | +{(each.steps - standings[0].steps) / 30:.2f}" in shown
        )
    assert [(each.position, each.is_clean, each.steps) for each in player.outcomes] == [
        (1, True, player.ride.now)
    ]
    assert not records_of(player.ride.level, Handling.SPORT)[0]


def test_a_row_replays_the_race_from_that_bike_and_keys_change_it(entrant):
    player = entrant()
    ride_home(player)
    result = player.session.standings
    player.click(result[2].name)
    assert (player.ride.now, player.ride.followed, player.session.is_replay) == (0, result[2].entity, True)
    order, seen = [each.entity for each in player.session.standings], []
    for key in "pad-down", "down", "up":
        player.tap(key)
        seen.append(order.index(player.ride.followed))
    start = order.index(result[2].entity)
    assert seen == [(start + 1) % 4, (start + 2) % 4, (start + 1) % 4]
    player.session.follow(result[-1].entity)
    player.wait(25)
    assert is_at_results(player.session)
    assert player.ride.now == result[-1].steps > result[0].steps
    assert [(each.name, each.steps) for each in player.session.standings] == [
        (each.name, each.steps) for each in result
    ]
    player.tap("enter")
    assert player.session.is_counting_down
    assert player.ride.followed == player.ride.player
    assert len(player.outcomes) == 1


def test_the_rows_can_be_reached_by_keys(entrant):
    player = entrant()
    ride_home(player)
    last = player.session.standings[-1].entity
    player.tap("up", "enter")
    assert (player.session.is_replay, player.ride.followed) == (True, last)


def test_a_race_of_laps_ends_in_a_lap_of_honour(entrant):
    player = entrant(RING, rivals=1, laps=2)
    assert "Lap 1/2" in player.reads()
    ride_home(player)
    flagged = player.ride.the(Racer).finished_at
    assert player.ride.the(Timing).laps == 2
    assert player.ride.now > flagged + 20
    assert is_at_results(player.session)
    assert [each.is_clean for each in player.outcomes] == [True]
    player.tap("enter")
    assert (player.ride.now, player.session.is_counting_down) == (0, True)


def test_a_rewound_race_says_so_until_it_is_restarted(entrant):
    player = entrant()
    player.hold("up", 5)
    player.lose_focus()
    assert player.playback.paused
    player.tap("space")
    player.hold("backspace", 0.7)
    ride_home(player)
    assert "With a rewind" in player.reads()
    player.tap("r")
    ride_home(player)
    assert [each.is_clean for each in player.outcomes] == [False, True]


def test_a_time_trial_tells_its_outcome(play):
    player, outcomes = play(SPRINT), []
    play_level(player.app, player.ride.level.path, Handling.SPORT, finished=outcomes.append)
    player.hold("up", 10)
    (outcome,) = outcomes
    assert (outcome.steps, outcome.is_clean) == (player.ride.now, True)
    assert outcome.medal is player.session.trial.result.medal is not None

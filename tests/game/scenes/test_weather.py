"""Choosing the weather in the window, and the records that it keeps apart."""

from components.ride import Handling
from game.level.weather_choices import WeatherChoice
from game.profile.records import records_of
from game.support.units import clock_time
from tests.game.scenes.conftest import SPRINT

RAIN = WeatherChoice.RAIN
BEND = "[[segment]]\nlength = 100\nturn = 80\nradius = 20\n[[segment]]\nlength = 50"


def choose(player, weather):
    player.tap("m")
    player.read_levels()
    player.click(weather)


def test_a_best_in_the_rain_is_no_best_in_the_dry(play):
    player = play(SPRINT)
    dry = player.ride.level
    choose(player, "Rain")
    player.menu.choose(dry.path)
    assert player.ride.level.weather is RAIN
    player.hold("up", 8)
    (record,), _ = records_of(dry.in_weather(RAIN), Handling.CLASSIC)
    assert records_of(dry, Handling.CLASSIC) == ([], [])

    choose(player, "Rain")
    assert clock_time(record.steps) in player.reads()
    player.click("Its own")
    assert clock_time(record.steps) not in player.reads()


def test_a_chosen_weather_outlasts_an_edit_of_the_level(play, level_from):
    player = play(level_from(SPRINT).in_weather(RAIN))
    player.session.change_level(level_from(BEND))
    assert player.ride.level.road.weather.at(0).rain


def test_the_sign_says_why_it_is_slower(play, level_from):
    level = level_from(BEND)
    assert "WET" not in play(level, handling=Handling.SPORT).reads()
    assert "WET" in play(level.in_weather(RAIN), handling=Handling.SPORT).reads()

"""Whole rides in weather: its keys, its grip, its replays and its records."""

import json
import math

import pytest
from pytest import approx

from components.ride import Bike, Handling, Incidents
from game.api import open_ride
from game.level.loading import load_level
from game.level.parse.problems import BadFileError
from game.level.weather_choices import WeatherChoice
from game.medals import medals_of
from game.profile.catalog import summary_of
from game.support.errors import UserError
from game.support.stored import write_stored
from game.timeline.replay import open_replay, replay_of
from game.tools.reports import trace
from systems.common.plans import sport_pace

CLEAR, RAIN, SHOWERS, FOG, SNOW = WeatherChoice
SPORT = Handling.SPORT
BENDS = """
handling = "sport"
[[segment]]
length = 250
turn = 120
radius = 25
climb = -20
[[segment]]
length = 80
way = "tunnel"
[[segment]]
length = 60
turn = -100
radius = 30
"""
STRAIGHT = "[[segment]]\nlength = 1000\n"


@pytest.mark.parametrize("choice", [RAIN, SHOWERS, SNOW])
def test_the_autopilot_is_slower_and_stays_on_the_road(level_3, ride_of, choice):
    dry, wet = (ride_of(level_3(BENDS).in_weather(each), scenery=False) for each in (None, choice))
    assert all(row["on_road"] for row in trace(wet))
    assert wet.the(Incidents).count == 0
    assert wet.now > dry.ride_lap()


def test_trace_gives_the_grip_that_is_left_and_all_of_it_in_a_tunnel(level_3, ride_of):
    rows = list(trace(ride_of(level_3(f"{BENDS}[weather]\nrain = 0.8\nfog = 250"), scenery=False)))
    inside = [row for row in rows if row["segment"] == 1 and 20 < row["along"] < 60]
    assert [rows[0][name] for name in ("grip", "rain", "fog", "wetness")] == approx([9.375, 0.8, 250, 1])
    assert {(round(row["grip"], 6), row["rain"], row["fog"]) for row in inside} == {(12.5, 0, None)}


def test_the_sign_and_every_medal_allow_for_it(level_3):
    dry = level_3(BENDS)
    apex = dry.road.route.path_at(275)
    assert sport_pace(dry.in_weather(RAIN).road).at(apex) == approx(
        math.sqrt(0.75) * sport_pace(dry.road).at(apex)
    )
    for clear, wet, white in zip(
        *(medals_of(dry.in_weather(each)).values() for each in (CLEAR, RAIN, SNOW)), strict=True
    ):
        assert clear < wet < white


def test_a_levels_own_medal_times_are_for_its_own_weather_and_are_scaled_to_another(level_3):
    level = level_3(f"medals = {{ bronze = 40, silver = 35, gold = 30 }}{BENDS}[weather]\nrain = 0.8")
    own, rain, clear, snow = (medals_of(level.in_weather(each))["gold"] for each in (None, RAIN, CLEAR, SNOW))
    assert clear < own == rain == 900 < snow


def test_in_fog_the_careful_pace_can_stop_within_sight(level_3):
    speed = 30 * sport_pace(level_3(f"{STRAIGHT}[weather]\nfog = 50").road).at(500)
    assert speed**2 / (2 * 0.5 * 12.5) == approx(50)


def test_classic_handling_rides_the_same_in_any_weather(level_3, ride_of):
    rides = [
        ride_of(level_3(BENDS).in_weather(each), scenery=False, handling=Handling.CLASSIC)
        for each in (None, SNOW)
    ]
    for ride in rides:
        ride.seek(300)
    assert rides[0].the(Bike) == rides[1].the(Bike)


def test_a_segment_changes_the_weather_and_an_empty_table_clears_it(level_3):
    text = f"{STRAIGHT}{STRAIGHT}weather = {{ fog = 80, over = 50 }}\n{STRAIGHT}weather = {{}}\n"
    weather = level_3(f"{text}[weather]\nrain = 0.5").road.weather
    assert [(weather.at(at).rain, weather.at(at).fog) for at in (990, 1050, 2200)] == [
        (0.5, math.inf),
        (0, 80),
        (0, math.inf),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 3\n[weather]\nrain = 2\n", r":3:\d+: .*rain"),
        ("format = 3\n[weather]\nfog = 0\n", r":3:\d+: .*fog"),
        ("format = 2\n[weather]\nrain = 1\n", "format = 3"),
    ],
)
def test_bad_weather_is_refused_with_its_line(tmp_path, text, words):
    (tmp_path / "a.toml").write_text(text + STRAIGHT)
    with pytest.raises(BadFileError, match=words):
        load_level(tmp_path / "a.toml")


@pytest.mark.parametrize("length", [30, 1000, 9000])
def test_showers_come_and_go_on_a_road_of_any_length(level_3, length):
    weather = level_3(f"[[segment]]\nlength = {length}").in_weather(SHOWERS).road.weather
    assert weather.at(0).rain == weather.at(length).rain == 0
    assert max(weather.at(length * share / 100).rain for share in range(100)) == approx(0.9)


@pytest.mark.parametrize("handling", Handling)
def test_each_weather_has_its_own_key_and_clear_keeps_the_old_ones(level_3, handling):
    level = level_3(BENDS)
    keys = {each: level.in_weather(each).accepted_keys(handling) for each in WeatherChoice}
    assert keys[CLEAR] == level.accepted_keys(handling)
    assert len({key for each in keys.values() for key in each}) == len(keys) + 1
    assert {each: summary_of(level.in_weather(FOG)).keys_in(handling, each) for each in keys} == keys

    wet = level_3(f"{BENDS}[weather]\nrain = 0.8")
    assert wet.accepted_keys(handling) == summary_of(wet).keys_in(handling, None) == keys[RAIN]
    assert wet.in_weather(CLEAR).accepted_keys(handling) == keys[CLEAR]
    assert wet.in_weather(CLEAR).in_weather(None) is wet


def test_a_replay_brings_its_weather_and_refuses_another(level_3, ride_of, tmp_path):
    level, path = level_3(BENDS), tmp_path / "wet.json"
    ridden = ride_of(level.in_weather(SNOW))
    ridden.seek(400)
    write_stored(path, replay_of(ridden))
    assert json.loads(path.read_text())["weather"] == "snow"

    replay = open_replay(path, level)
    again = ride_of(level, conditions=replay.conditions)
    again.restart(replay.controls)
    again.seek(400)
    assert again.level.weather is SNOW
    assert again.the(Bike).place == ridden.the(Bike).place
    with pytest.raises(UserError, match="weather is snow, not fog"):
        open_replay(path, level.in_weather(FOG))


def test_a_program_chooses_it_by_name(level_3):
    with open_ride(level_3(BENDS).path, weather="fog") as ride:
        assert ride.row["fog"] == approx(120)
    with pytest.raises(ValueError, match="unknown weather 'hail'"):
        open_ride("safari", weather="hail")

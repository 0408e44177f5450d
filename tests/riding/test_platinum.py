"""Platinum, and what traffic does to the medals."""

import pytest
from pytest import approx

from game.api import LevelError, open_ride
from game.medals import Medal, medal_trail, medals_of
from systems.common.best_line import best_line
from tests.riding.line_players import ON_THE_CENTRE, ON_THE_LINE
from tests.riding.sport_players import ride_lap

BENDS = """segment = [{ length = 70, turn = 70, radius = 30 }, { length = 40, turn = -60, radius = 25 },
  { length = 60, turn = 100, radius = 18 }, { length = 50, turn = -45, radius = 40 }, { length = 60 }]
road.width = 7"""
CORNERS = "segment = [{ length = 80, turn = 50 }, { length = 70, turn = -90 }, { length = 60 }]"
GENTLE = "segment = [{ length = 300, turn = 20, radius = 900 }, { length = 300 }]"
OWN = "medals = { bronze = 30, silver = 20, gold = 10%s }\n" + GENTLE


@pytest.mark.parametrize("text", [BENDS, CORNERS], ids=["bends", "corners"])
def test_the_best_line_earns_it_by_keys_and_late_and_no_speed_along_the_centre_does(text, level_3):
    with open_ride(level_3(text).path, handling="sport") as ride:
        medals = []
        for player in ON_THE_LINE, *ON_THE_CENTRE[::3]:
            ride.seek(0)
            medals.append(ride_lap(ride, player, give_up=True).medal)
    assert medals[:2] == ["platinum", "gold"]
    assert "platinum" not in medals[1:]


def test_where_the_line_gains_nothing_it_is_just_under_gold(level_3):
    medals = medals_of(level_3(GENTLE))
    assert 0.98 < medals[Medal.PLATINUM] / medals[Medal.GOLD] < 0.995


def test_its_ghost_rides_the_best_line(level_3):
    level = level_3(BENDS)
    trail, line = medal_trail(level, Medal.PLATINUM), best_line(level.road)
    places = trail[:, 0] + 1j * trail[:, 1]
    assert abs(line.places[:, None] - places).min(axis=1).max() < 0.6


def test_a_levels_own_medals_may_leave_it_out_or_set_it(level_3):
    assert list(medals_of(level_3(OWN % ""))) == ["bronze", "silver", "gold"]
    assert medals_of(level_3(OWN % ", platinum = 9"))[Medal.PLATINUM] == 270


def test_a_levels_own_has_to_be_the_shortest_time_and_needs_format_3(level_3, level_2):
    with pytest.raises(LevelError, match=r"level.toml:2.*platinum cannot be a longer time than gold"):
        level_3(OWN % ", platinum = 11")
    with pytest.raises(LevelError, match="format = 3"):
        level_2(OWN % ", platinum = 9")


@pytest.mark.parametrize("medal", Medal)
def test_every_time_allows_for_traffic(medal, level_3):
    clear, light, heavy = (medals_of(level_3(f"{GENTLE}\ntraffic.per_km = {n}"))[medal] for n in (0, 2, 8))
    assert 15 < light - clear < (heavy - clear) / 4


def test_in_traffic_it_allows_less_than_gold_does_since_its_rider_filters(level_3):
    clear, busy = (medals_of(level_3(f"{BENDS}\ntraffic.per_km = {n}")) for n in (0, 12))
    assert 30 < busy[Medal.PLATINUM] - clear[Medal.PLATINUM] < busy[Medal.GOLD] - clear[Medal.GOLD]


def test_the_api_gives_the_line(level_3):
    with open_ride(level_3(BENDS).path, handling="sport") as ride:
        before, apex, centre = ride.line_ahead(50), ride.line_ahead(90), ride.road_ahead(90)
    assert before["across"] < -2 < 2 < apex["across"]
    assert abs(complex(apex["north"] - centre["north"], apex["east"] - centre["east"])) == approx(
        apex["across"], 0.05
    )
    assert apex["heading"] == approx(centre["heading"], abs=8)
    assert apex["speed"] > 1.15 * centre["safe_speed"]

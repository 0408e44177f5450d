"""Whole races. `tests.benchmarks.races` rides many more."""

import copy
import json
import math
from pathlib import Path

import esper
import pytest

from components.animals import RoadBlocks
from components.movers import Truck
from components.race import Race, Racer, Rival
from components.ride import Bike
from components.traffic import Vehicle
from game.api import UserError, open_ride
from game.level.conditions import Conditions
from game.level.loading import load_level
from game.ride import Ride
from game.standings import standings_of
from game.timeline.replay import divergence, open_replay
from systems.common.bike import put_at
from systems.step import racecraft
from tests.riding.races import judge_race, random_race, random_race_level
from tests.riding.sport_players import CAREFUL, TUNED, ride_lap

SAMPLES = Path(__file__).parents[1] / "samples"
ENDED = {"You": 68.56, "Noor Lindqvist": 56.2, "Zuri Okello": 53.37, "Mei Halloran": 49.57}
BENDS = """format = 3
road = { width = 7 }
[[segment]]
length = 130
turn = 90
radius = 25
climb = 8
[[segment]]
length = 60
turn = -110
radius = 20
climb = -6
[[segment]]
length = 40
"""


@pytest.fixture
def level_file(tmp_path):
    def write(text=BENDS):
        (path := tmp_path / "race.toml").write_text(text, encoding="utf-8")
        return path

    return write


def barge(ride, steps):
    """Flat out into the field."""
    return [(ride.drive(-0.2 * (step % 40 < 12), 1), ride.standings())[1] for step in range(steps)]


@pytest.mark.parametrize("seed", [6, 16])
def test_every_rival_finishes_none_rides_through_anything_and_places_change(level_file, seed):
    with random_race(load_level(level_file(random_race_level(seed))), seed) as ride:
        report = judge_race(ride, is_parked=True)
    assert report.fault is None
    assert report.passes


@pytest.mark.parametrize(("player", "strength", "wins"), [(CAREFUL, "easy", True), (TUNED, "hard", False)])
def test_care_beats_the_easiest_and_the_centre_line_does_not_beat_the_hardest(
    level_file, player, strength, wins
):
    with open_ride(level_file(), rivals=7, strength=strength) as ride:
        assert ride_lap(ride, player).medal is None
        assert ride.results()[0]["is_player"] == wins


def test_they_get_through_crossing_herds_unhurt(level_file):
    herds = '{ kind = "zebra", along = 200, across = 8, every = 65, herd = 4, roam = 45 }'
    text = (
        f"format = 3\nroad = {{ width = 6, rails = false }}\n[[segment]]\nlength = 480\nscenery = [{herds}]"
    )
    crossings = []
    with Ride(load_level(level_file(text)), conditions=Conditions(race=Race(3))) as ride:
        report = judge_race(
            ride, is_parked=True, watch=lambda _: crossings.extend(ride.the(RoadBlocks).stretches)
        )
    assert crossings
    assert (report.fault, report.incidents) == (None, 0)


@pytest.mark.parametrize(("width", "across", "yaw", "seconds"), [(2, 0, 0, 45), (3, 0.8, math.pi / 2, 120)])
def test_a_player_who_parks_in_the_way_does_not_shut_the_road(level_file, width, across, yaw, seconds):
    bend = "[[segment]]\nlength = 60\nturn = 80\nradius = 15\n"
    text = f"format = 3\nroad = {{ width = {width} }}\n{bend * 2}[[segment]]\nlength = 60"
    with Ride(load_level(level_file(text)), conditions=Conditions(race=Race(3))) as ride:
        put_at(bike := ride.the(Bike), ride.level.road, 120, across)
        bike.yaw += yaw
        ride.begin_here()
        assert judge_race(ride, is_parked=True).fault is None
        assert ride.now < seconds * 30


def test_the_player_starts_last_behind_named_riders(level_file):
    with open_ride(level_file(), rivals=7) as ride:
        standings = ride.standings()
    assert [each["is_player"] for each in standings] == [False] * 7 + [True]
    assert len({each["name"] for each in standings}) == 8
    assert [each["distance"] for each in standings] == [32, 28, 24, 20, 16, 12, 8, 0]


def test_rewinding_and_riding_the_same_again_give_the_same_race(level_file):
    with open_ride(level_file(), rivals=7, strength="easy") as ride:
        first = barge(ride, 160)
        assert (ride.seek(75), ride.standings())[1] == first[74]
        ride.seek(80)
        assert barge(ride, 80) == first[80:]
        with copy.deepcopy(ride) as twin:
            assert barge(twin, 10) == barge(ride, 10)


def test_a_replay_holds_the_race_in_little_room_however_rivals_are_later_tuned(level_file, monkeypatch):
    path = level_file()
    with open_ride(path, rivals=7, strength="easy", seed=5) as ride:
        ridden = barge(ride, 200)[-1]
        ride.save_replay(saved := path.with_suffix(".json"))
    assert sum(map(len, json.loads(saved.read_text())["race"]["rivals"])) < 4 * 7 * 200
    monkeypatch.setattr(racecraft, "CORRECTING", 0.1)
    handling, controls, conditions = open_replay(saved, level := load_level(path))
    with Ride(level, handling=handling, conditions=conditions) as again:
        again.restart(controls)
        again.seek(200)
        replayed = [(each.name, each.distance) for each in standings_of(again)]
    assert replayed == [(each["name"], each["distance"]) for each in ridden]


@pytest.mark.parametrize("damage", [lambda text: text[:-8], lambda text: "A" + text[1:], lambda _: "é"])
def test_a_replay_whose_rival_is_damaged_is_refused(level_file, damage):
    path = level_file()
    with open_ride(path, rivals=2) as ride:
        ride.seek(20)
        ride.save_replay(saved := path.with_suffix(".json"))
    stored = json.loads(saved.read_text())
    stored["race"]["rivals"][1] = damage(stored["race"]["rivals"][1])
    saved.write_text(json.dumps(stored))
    with pytest.raises(UserError, match="a rival's controls cannot be read"):
        open_replay(saved, load_level(path))


def test_results_are_the_times_that_rivals_go_on_to_set_and_their_finish_is_not_the_players(level_file):
    with open_ride(level_file(), rivals=2, strength="hard") as ride:
        ride.seek(45)
        before, foretold = ride.standings(), ride.results()
        assert ride.standings() == before
        while not ride.standings()[1]["finished"]:
            row = ride.seek(ride.row["step"] + 1)
        assert not row["finished"]
        ride.seek(10_000)
        assert [(each["name"], each["time"]) for each in ride.standings()] == [
            (each["name"], each["time"]) for each in foretold
        ]


def test_a_gap_is_the_time_since_the_leader_was_there(level_file):
    with open_ride(level_file(), rivals=1, strength="hard") as ride:
        leader = [(ride.seek(step), ride.standings()[0]["distance"])[1] for step in range(300)]
        own = ride.standings()[1]
    passed = next(step for step, distance in enumerate(leader) if distance >= own["distance"])
    assert own["gap"] == pytest.approx((299 - passed) / 30, abs=0.1)
    assert own["gap"] > 0.5


def test_far_from_the_player_a_rival_still_meets_traffic_and_has_the_truck_ahead(level_file):
    text = "format = 3\nroad = { width = 8 }\ntraffic = { per_km = 12 }\ntruck = { lead = 60 }\n"
    with open_ride(level_file(text + "[[segment]]\nlength = 5000"), rivals=1, strength="hard") as ride:
        for _ in range(1200):
            ride.drive(brake=1)
        with ride.world():
            ((_, (_, rival)),) = esper.get_components(Rival, Bike)
            ((_, truck),) = esper.get_component(Truck)
            paths = [each.path for _, each in esper.get_component(Vehicle) if each.direction]
    assert truck.distance > rival.distance > 1200
    assert sum(0 < path - rival.distance < 700 for path in paths) >= 3
    assert any(path < 700 for path in paths)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rivals": 8}, "from 0 to 7"),
        ({"rivals": 1, "handling": "classic"}, "sport handling"),
        ({"rivals": 1, "strength": "brutal"}, "easy, medium, hard"),
        ({"rivals": 1, "laps": 0}, "from 1 to 99"),
    ],
)
def test_a_race_that_cannot_be_is_refused(level_file, options, words):
    with pytest.raises(ValueError, match=words):
        open_ride(level_file(), **options)


def test_a_road_too_short_for_the_grid_is_refused(level_file):
    with pytest.raises(UserError, match="50 m long, and a grid of 8 needs 72 m"):
        open_ride(level_file("format = 3\n[[segment]]\nlength = 50"), rivals=7)


def test_the_sample_race_ends_as_it_did():
    """Its player barges through the field, so it holds the grid and the rules of contact."""
    level = load_level(SAMPLES / "race.toml")
    handling, controls, conditions = open_replay(SAMPLES / "replay-3-race.json", level)
    with Ride(level, handling=handling, conditions=conditions) as ride:
        ride.restart(controls)
        ride.seek(len(controls))
        assert divergence(ride) is None
        assert ride.the(Racer).touched_at > 0
        assert {each.name: each.distance for each in standings_of(ride)} == pytest.approx(ENDED, abs=0.05)

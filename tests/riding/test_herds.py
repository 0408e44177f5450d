"""Roaming animals, ridden past whole."""

import json
import random
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from components.photographer import Stance
from components.ride import Autopilot
from game.api import LevelError, open_ride
from game.level.loading import load_level
from game.timeline.replay import open_replay
from game.tools.reports import survey, trace_row
from tests.riding.herds import WILD_KINDS, herd_fault, random_herd_level, vigil_fault
from tests.riding.players import keys
from tests.systems.staging import road

SAMPLE = Path(__file__).parents[1] / "samples" / "replay-2"
GAZELLES = """[[segment]]
length = 500
scenery = [{ kind = "gazelle", along = 150, across = 15, herd = 6, roam = 30 }]
"""
DRAMA = """[[segment]]
length = 500
scenery = [
  { kind = "lion", along = 30, across = 12, roam = 8 },
  { kind = "gazelle", along = 60, across = 20, herd = 4, roam = 8 },
  { kind = "pond", along = 35, across = -25, height = 30 },
  { kind = "flamingo", along = 30, across = -20, herd = 3, roam = 4 },
]
"""


@pytest.fixture
def file_of(tmp_path):
    def write(text, version=2):
        (tmp_path / "herds.toml").write_text(f"format = {version}\n{text}", encoding="utf-8")
        return tmp_path / "herds.toml"

    return write


@pytest.mark.parametrize("seed", range(5))
def test_animals_keep_where_they_can_be_and_the_autopilot_touches_none(seed, file_of, ride_of):
    assert herd_fault(ride_of(load_level(file_of(random_herd_level(seed))), scenery=False))[0] is None


@pytest.mark.parametrize("seed", [3, 6])
def test_they_keep_where_they_can_be_while_a_rider_waits_among_them(seed, file_of, ride_of):
    level = load_level(file_of(random_herd_level(seed, WILD_KINDS)))
    assert vigil_fault(ride_of(level, scenery=False), seed, seconds=40) is None


def test_a_rewind_gives_the_same_hunt_flight_and_rare_moments(file_of, ride_of):
    ride, seen = ride_of(load_level(file_of(DRAMA))), {}
    for step in range(1, 1801):
        ride.step(Autopilot(horn=1500 < step < 1505, stance=Stance(cuts_engine=True)))
        if step % 45 == 0:
            seen[step] = survey(ride)
    doings = {row.get("doing") for rows in seen.values() for row in rows}
    assert doings >= {"stalking", "chasing", "pronking", "flying", "spreading its wings"}
    for step in random.Random(0).sample(sorted(seen), 16):
        ride.seek(step)
        assert survey(ride) == seen[step]


@pytest.mark.parametrize(
    ("keys", "version", "heading"),
    [
        ("", 3, 0),
        (', facing = "right"', 3, 180),
        (", angle = 0", 3, 90),
        (", angle = 135", 3, 225),
        (", angle = 135", 2, 0),
    ],
)
def test_an_animal_stands_as_its_angle_or_else_its_facing_says(keys, version, heading, file_of):
    for roam in "", ", roam = 5":
        cow = f'{{ kind = "cow", along = 50, across = 9{keys}{roam} }}'
        with open_ride(
            file_of(f"bearing = 90\n[[segment]]\nlength = 99\nscenery = [{cow}]", version)
        ) as ride:
            ride.seek(1)
            assert ride.sightings()[0]["heading"] == approx(heading)


@pytest.mark.parametrize(("kmh", "bolt"), [(100, True), (15, False)])
def test_gazelles_bolt_from_a_fast_bike_and_not_from_a_slow_one(kmh, bolt, file_of):
    with open_ride(file_of(GAZELLES), handling="sport") as ride:
        ran = set()
        while (row := ride.row)["distance"] < 220:
            ride.drive(0, row["speed"] < kmh / 3.6, row["speed"] > kmh / 3.5)
            ran |= (
                {each["id"] for each in ride.sightings() if each["doing"] == "running"}
                if row["step"] % 15 == 0
                else set()
            )
    assert len(ran) == 6 * bolt


@pytest.mark.parametrize("seed", range(3))
def test_rewinding_seeking_and_drawing_give_the_animals_that_riding_did(seed, file_of, ride_of):
    level = load_level(file_of(random_herd_level(seed) + "[[segment]]\nlength = 1500"))
    dice, ride, again = random.Random(seed), ride_of(level), ride_of(level)
    for _ in range(14):
        ride.seek(ride.now + dice.randint(-300, 600))
        ride.frame(96, 60, dice.random())
        for hands in [keys(0, dice.random())] * dice.randint(0, 5):
            hands.horn = True
            ride.step(hands)
    again.restart(ride.history.recorded(ride.now))
    end = ride.now
    for step in (end // 4, end // 2, end):
        again.seek(step)
        ride.seek(end), ride.seek(step)
        assert (survey(ride), trace_row(ride)) == (survey(again), trace_row(again))


def test_a_ride_with_no_scenery_waits_for_the_same_herds(file_of, ride_of):
    level = load_level(file_of(random_herd_level(2)))
    assert ride_of(level).ride_lap() == ride_of(level, scenery=False).ride_lap()


def test_roaming_and_what_it_depends_on_are_in_the_fingerprint_but_only_where_something_roams(file_of):
    still, night = GAZELLES.replace(", roam = 30", ""), 'sun = { time = "22:00" }\n'
    texts = still, night + still, GAZELLES, night + GAZELLES, GAZELLES.replace("roam = 30", "roam = 31")
    prints = [load_level(file_of(text)).fingerprint for text in texts]
    assert (prints[0] == prints[1], len(set(prints))) == (True, 4)


@pytest.mark.parametrize(
    ("old", "new", "version", "message"),
    [
        ("gazelle", "barn", 2, "barn cannot roam"),
        ("herd = 6", "lift = 2", 2, "lifted"),
        ("", "", 1, "format = 2"),
    ],
)
def test_what_cannot_roam_is_an_error(old, new, version, message, file_of):
    with pytest.raises(LevelError, match=message):
        open_ride(file_of(GAZELLES.replace(old, new), version))


@pytest.mark.parametrize("shape", [(50, 0), (50, 60), (50, 100, 20), (50, -170, 8), (50, 300, 15)])
def test_any_place_on_the_map_can_be_given_along_and_across_a_segment(shape):
    route, dice = road((30, 40, 30), shape, (10,)).route, np.random.default_rng(1)
    places = dice.uniform(-200, 200, 400).view(complex)
    points = np.array([route.on_segment(1, place) for place in places])
    assert route.on_map(np.ones(200, int), points)[0] == approx(places)


def test_the_stored_replay_meets_the_herds_and_traffic_that_it_did(ride_of):
    level = load_level(SAMPLE / "living.toml")
    replay = open_replay(SAMPLE / "living.replay.json", level)
    ride = ride_of(level, conditions=replay.conditions)
    ride.restart(replay.controls)
    for line in (SAMPLE / "living.places.jsonl").read_text().splitlines():
        step, places = json.loads(line)
        ride.seek(step)
        assert np.array([(row["east"], row["north"]) for row in survey(ride)]) == approx(
            np.array(places), abs=0.01
        )

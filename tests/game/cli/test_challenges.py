"""Challenges on the command line."""

import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from components.race import Race
from game.api import open_ride
from game.challenges.file import CARD, RIDE
from game.level.loading import load_level
from game.ride import Ride
from game.timeline.replay import _checksum, open_replay, replay_of

SAMPLE = Path(__file__).parents[2] / "samples" / "challenge-1.zip"


def rewrite(name, change):
    with zipfile.ZipFile("ana.zip") as old:
        files = {each: old.read(each) for each in old.namelist()}
    change(data := json.loads(files[name]))
    with zipfile.ZipFile("ana.zip", "w") as new:
        for each, text in (files | {name: json.dumps(data)}).items():
            new.writestr(f"Ana/{each}", text)


@pytest.fixture
def ridden(run):
    """The steps that the ride in ana.zip took. Its level has since been edited."""
    with open_ride("lane.toml", handling="sport") as ride:
        while ride.row["distance"] < 100:
            ride.drive(throttle=1)
        ride.save_replay("lap.json")
    run("pack lane.toml --ghost lap.json --name Ana --out ana.zip")
    Path("lane.toml").write_text("format = 1\n[[segment]]\nlength = 300")
    return len(json.loads(Path("lap.json").read_text())["controls"])


def test_replay_takes_a_challenge_whatever_level_is_named(run, ridden):
    for level in "", "lane.toml", "ana.zip":
        last = json.loads(run(f"trace {level} --replay ana.zip").splitlines()[-1])
        assert (last["step"], last["distance"]) == (ridden, 100)
    run("record --replay ana.zip --out ana.wav")
    assert "another version" in run("pack lane.toml --ghost lap.json --out again.zip", 1)


def test_a_strength_is_refused_with_a_replay_that_has_no_rivals(run, ridden):
    assert "the replay has no rivals" in run("trace --replay ana.zip --strength hard", 2)


def test_a_forged_one_is_refused_by_every_command(run, ridden):
    def boost(replay):
        replay["controls"][30][1] *= 1.01
        replay.update(checksum=_checksum(replay["controls"], replay["levers"], ()), checkpoints=[])

    rewrite(RIDE, boost)
    for command in "play", "play --ghost", "trace --replay", "record --out a.wav --replay":
        assert "(step 30) the bike speeds up harder" in run(f"{command} ana.zip", 1)


@pytest.mark.parametrize(
    ("file", "change", "words"),
    [
        (CARD, {"format": 2}, "this challenge is format 2, and this Safari Ride reads up to format 1"),
        (CARD, {"time": 1}, "this challenge is damaged at time"),
        (CARD, {"name": "a" * 25}, "this challenge is damaged at name"),
        (RIDE, {"rules": 99}, "needs rules 99"),
        (RIDE, {"checkpoints": [[1, 1.7e308, 1.7e308]]}, "this replay is damaged at checkpoints.0.1"),
        (RIDE, {"assignment": {"subject": "zebra"}}, "ana.zip: this replay's assignment cannot be staged"),
        (RIDE, dict.fromkeys(range(200_000)), "far too much in it"),
    ],
)
def test_a_bad_one_says_why(run, ridden, file, change, words):
    rewrite(file, lambda data: data.update(change))
    assert words in run("trace --replay ana.zip", 1)


def test_a_zip_that_is_no_whole_challenge_says_what_it_is(run, ridden):
    run("pack lane.toml --out lane.zip")
    assert "lane.zip: this is a zip, and not a replay" in run("trace --replay lane.zip", 1)
    assert "ana.zip: this is a zip, and not a replay" in run("pack lane.toml --ghost ana.zip --out b.zip", 1)
    Path("cut.zip").write_bytes(Path("ana.zip").read_bytes()[:-30])
    assert "cut.zip: the zip is cut short" in run("trace --replay cut.zip", 1)
    with zipfile.ZipFile("lane.zip", "a") as pack:
        pack.writestr(CARD, "{}")
    assert f"this challenge is damaged: it has no {RIDE}" in run("trace --replay lane.zip", 1)


@pytest.mark.parametrize(
    ("seeks", "is_rewound"), [((), False), ((20,), True), ((40,), False), ((20, 0), False), ((0, 20), True)]
)
def test_a_ride_that_was_rewound_says_so_unless_it_then_began_again(run, seeks, is_rewound):
    with open_ride("lane.toml", handling="sport") as ride:
        for step in seeks:
            while ride.row["step"] < 40:
                ride.drive(throttle=1)
            ride.seek(step)
        while not ride.row["finished"]:
            ride.drive(throttle=1)
        last = ride.row["step"]
        ride.seek(3)  # watching it again changes nothing
        ride.seek(last)
        ride.save_replay("lap.json")
    said = run("pack lane.toml --ghost lap.json --out ana.zip", stream="err")
    assert ("with a rewind" in said) == is_rewound


def test_a_rewind_stays_in_a_replay_that_is_watched_and_saved_again(run):
    with open_ride("lane.toml") as ride:
        for step in 9, 4, 7:
            while ride.row["step"] < 12:
                ride.drive(throttle=1)
            ride.seek(step)
            ride.drive()
        ride.save_replay("lap.json")
    replay = open_replay(Path("lap.json"), level := load_level("lane.toml"))
    with Ride(level) as watched:
        watched.restart(replay.controls)
        assert [replay_of(watched, last).rewinds for last in (8, 7, 4)] == [[4, 7], [4], []]


def test_it_adds_only_the_ride_and_the_name_to_a_pack(run):
    with open_ride("lane.toml") as ride:
        ride.drive(throttle=1)
        ride.save_replay("lap.json")
    replay = json.loads(Path("lap.json").read_text()) | {"level": "12 Mill Lane", "keys": [[0, ["k"]]]}
    replay["checksum"] = _checksum(replay["controls"], replay["levers"], [(0, ["k"])])
    Path("lap.json").write_text(json.dumps(replay))
    run("pack lane.toml --ghost lap.json --name A\x1b\u202eB --out ana.zip")
    run("pack lane.toml --out lane.zip")
    with zipfile.ZipFile("ana.zip") as challenge, zipfile.ZipFile("lane.zip") as pack:
        assert challenge.namelist() == [*pack.namelist(), CARD, RIDE]
        card, kept = (json.loads(challenge.read(each)) for each in (CARD, RIDE))
    assert (card["name"], kept["level"], kept["keys"]) == ("A B", "lane", [])


def test_playing_the_sample_starts_its_race(run, monkeypatch):
    seen = []

    def open_window(app, _):
        session = app.scenes.top.session
        seen.extend((app.notice.text, session.ride.conditions, session.trial.ghost.name, session.manual))
        return SimpleNamespace(run=app.close)

    monkeypatch.setattr("game.display.launcher.open_window", open_window)
    run(f"play {SAMPLE}")
    notice, conditions, *rest = seen
    assert (notice, *rest) == ("Zoë's challenge: 0:08.70", "Zoë", True)
    assert (conditions.weather, conditions.race) == ("rain", Race(2))

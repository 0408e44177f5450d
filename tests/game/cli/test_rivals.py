import json

import pytest

from game.api import open_ride


@pytest.fixture
def raced(run):
    with open_ride("lane.toml", rivals=2, strength="easy") as ride:
        for _ in range(90):
            row = ride.drive(0.1, 1)
        ride.save_replay("race.json")
    return row


def test_rivals_make_a_classic_level_sport(run):
    assert run("trace lane.toml --rivals 1") != run("trace lane.toml")
    assert json.loads(run("trace lane.toml --rivals 1").splitlines()[0])["speed"] == 0


def test_a_replay_brings_its_own_rivals(run, raced):
    assert json.loads(run("trace lane.toml --replay race.json").splitlines()[-1]) == raced


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rivals 8", "--rivals"),
        ("--rivals 2 --handling classic", "sport handling"),
        ("--strength hard", "needs --rivals"),
        ("--replay race.json --rivals 3", "the replay has 2"),
        ("--replay race.json --strength hard", "the replay's is easy"),
    ],
)
def test_flags_that_disagree_are_refused(run, raced, flags, words):
    assert words in run(f"trace lane.toml {flags}", code=2)

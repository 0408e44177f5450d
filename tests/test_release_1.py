"""What was stored with release 1 (commit 15c3721) opens and rides the same.

That commit wrote everything in samples/release-1. Each replay is a scripted rider who takes bends, leaves the
road, crashes, is put back and hands over to the autopilot; its trace is `trace --replay --every 25`.
"""

import json
import shutil
from pathlib import Path

import esper
import pytest
from pytest import approx

from components.movers import GhostRider
from components.scenery import Placed
from game.level.loading import load_level
from game.scenes.ride.trial import Trial
from game.timeline.replay import open_replay
from game.tools.reports import trace
from tests.replays import read_replay

SAMPLES = Path(__file__).parent / "samples" / "release-1"


def rows_of(name):
    return [json.loads(line) for line in (SAMPLES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("name", ["safari", "safari-shortcut", "savanna", "forest", "circuit"])
def test_a_replay_gives_the_trace_that_it_gave(ride_of, name):
    level = load_level(name.partition("-")[0])
    ride = ride_of(level, conditions=open_replay(SAMPLES / f"{name}.replay.json", level).conditions)
    controls = read_replay(SAMPLES / f"{name}.replay.json", ride.level)
    ride.restart(controls)
    for row, pinned in zip(trace(ride, 25, len(controls)), rows_of(f"{name}.trace.jsonl"), strict=True):
        assert row["truck"] == approx(pinned.pop("truck"), abs=1e-6)
        assert {field: row[field] for field in pinned} == approx(pinned, abs=1e-6)


def test_a_record_opens_and_its_ghost_rides_where_it_rode(ride_of, user_folders):
    (user_folders / "records").mkdir()
    shutil.copy(SAMPLES / "68f113d8cca86dc9-1272.json", user_folders / "records")
    ride = ride_of(load_level("circuit"))
    trial = Trial(ride.level)
    assert trial.best_of(False)[-1] == 1272
    ride.set_ghost(trial.ghost_trail)
    for pinned in rows_of("circuit.ghost.jsonl"):
        ride.seek(pinned.pop("step"))
        with ride.world():
            ((_, (_, placed)),) = esper.get_components(GhostRider, Placed)
        assert {field: getattr(placed, field) for field in pinned} == approx(pinned, abs=1e-6)

"""What was stored with release 1 (commit 15c3721) opens and rides the same.

That commit wrote everything in samples/release-1. Each replay is a scripted rider who takes bends, leaves the
road, crashes, is put back and hands over to the autopilot; its trace is `trace --replay --every 25`.
program.txt is Python, named so that no formatter or renaming touches it, and program.out is what it printed.
"""

import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import esper
import pytest
from pytest import approx

from components import aliases
from components.movers import GhostRider
from components.scenery import Placed
from game.display.context import hidden_context
from game.level.loading import load_level
from game.play.trial import Trial
from game.timeline.replay import read_replay
from game.tools.reports import trace

SAMPLES = Path(__file__).parent / "samples" / "release-1"


def rows_of(name):
    return [json.loads(line) for line in (SAMPLES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("name", ["safari", "safari-shortcut", "savanna", "forest", "circuit"])
def test_a_replay_gives_the_trace_that_it_gave(ride_of, name):
    ride = ride_of(load_level(name.partition("-")[0]))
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
    assert trial.best[-1] == 1272
    ride.set_ghost(trial.ghost)
    for pinned in rows_of("circuit.ghost.jsonl"):
        ride.seek(pinned.pop("step"))
        with ride.world():
            ((_, (_, placed)),) = esper.get_components(GhostRider, Placed)
        assert {field: getattr(placed, field) for field in pinned} == approx(pinned, abs=1e-6)


def test_a_program_still_runs():
    ran = subprocess.run([sys.executable, SAMPLES / "program.txt"], capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", (SAMPLES / "program.out").read_text(encoding="utf-8"))


@pytest.mark.parametrize("old", aliases.MODULES)
def test_a_moved_module_is_the_same_module(old):
    assert importlib.import_module(old) is importlib.import_module(aliases.MODULES[old])


def test_every_old_name_leads_somewhere():
    hidden_context()  # the painter's module needs OpenGL
    for module, names in aliases.NAMES.items():
        assert all(hasattr(importlib.import_module(module), old) for old in names)
    for module, classes in aliases.MEMBERS.items():
        for name, members in classes.items():
            assert all(hasattr(getattr(importlib.import_module(module), name), old) for old in members)
    with pytest.raises(AttributeError):
        importlib.import_module("components.ride").MOST_FUN  # noqa: B018

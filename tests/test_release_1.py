"""What was stored with release 1 (commit 15c3721) opens and rides the same.

That commit wrote everything in samples/release-1. Each replay is a scripted rider who takes bends, leaves the
road, crashes, is put back and hands over to the autopilot; its trace is `trace --replay --every 25`.
"""

import json
from pathlib import Path

import pytest
from pytest import approx

from game.level.loading import load_level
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

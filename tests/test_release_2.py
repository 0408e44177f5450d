"""What was stored with release 2 (commit ae0e99e) opens and rides the same.

That commit wrote everything in samples/release-2, but for busy.toml and climb.gpx, which it read. Each
replay is a scripted rider in sport who swerves off the road, crashes, is put back and sounds the horn. Its
trace has every 50th step, and its places are those of whatever has moved since the start.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from pytest import approx
from typer.testing import CliRunner

from components.ride import Handling
from game.cli.main import app
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.medals import Medal
from game.profile.days import road_of
from game.profile.folders import daily_folder
from game.profile.records import records_of
from game.timeline.replay import open_replay
from game.tools.reports import survey, trace_row

SAMPLES = Path(__file__).parent / "samples" / "release-2"
RIDE_KEYS = json.loads((SAMPLES / "ride-keys.json").read_text(encoding="utf-8"))


def rows_of(name):
    return [json.loads(line) for line in (SAMPLES / name).read_text(encoding="utf-8").splitlines()]


def level_of(name):
    return load_level(name if name in shipped_levels() else SAMPLES / name)


def keys_of(level):
    return {str(handling): level.ride_key(handling) for handling in Handling}


@pytest.mark.parametrize("name", ["busy.toml", "reserve", "pass"])
def test_a_sport_replay_crashes_where_it_did_among_the_same_herds_and_traffic(ride_of, name):
    level, stem = level_of(name), Path(name).stem
    replay = open_replay(SAMPLES / f"{stem}.replay.json", level)
    ride = ride_of(level, handling=replay.handling, conditions=replay.conditions)
    ride.restart(replay.controls)
    for pinned in rows_of(f"{stem}.trace.jsonl"):
        ride.seek(pinned["step"])
        row = trace_row(ride)
        assert row["truck"] == approx(pinned.pop("truck"), abs=1e-5)
        assert {field: row[field] for field in pinned} == approx(pinned, abs=1e-5)
    assert row["incidents"]

    for pinned in rows_of(f"{stem}.places.jsonl"):
        ride.seek(pinned["step"])
        things = {str(row["id"]): [row["kind"], row["east"], row["north"]] for row in survey(ride)}
        for entity, thing in pinned["moved"].items():
            assert things[entity] == approx(thing, abs=0.01)


def test_a_replay_gives_the_herds_that_it_gave(ride_of):
    """The figures have every digit. They allow only for another machine's sines."""
    level = level_of("herds.toml")
    replay = open_replay(SAMPLES / "herds.replay.json", level)
    ride = ride_of(level, handling=replay.handling, conditions=replay.conditions)
    ride.restart(replay.controls)
    for step, animals in rows_of("herds.animals.jsonl"):
        ride.seek(step)
        found = [
            [row[name] for name in ("id", "along", "across", "doing")]
            for row in survey(ride)
            if "doing" in row
        ]
        assert found == [approx(each, abs=1e-10) for each in animals]


def test_a_record_keeps_its_time_and_its_medal(user_folders):
    (user_folders / "records").mkdir()
    shutil.copy(SAMPLES / "9d0f4460ee26d2fa-sport-standing-1672.json", user_folders / "records")
    (record,), remarks = records_of(load_level("circuit"), Handling.SPORT)
    assert (record.splits, record.medal, remarks) == ([435, 867, 1252, 1672], Medal.GOLD, [])


def test_a_pack_opens_with_its_include_its_pictures_and_its_sound():
    level = level_of("pack.zip")
    assert (level.name, level.warnings, len(level.recordings)) == ("Packed lane", [], 1)
    assert {thing.kind.name for thing in level.placements} == {"hut", "banner"}


@pytest.mark.parametrize(
    "name",
    ["safari", "circuit", "forest", "pass", "reserve", "savanna", "busy.toml", "pack.zip", "climb.toml"],
)
def test_a_level_keeps_its_ride_keys(name):
    assert keys_of(level_of(name)) == RIDE_KEYS[name]


def test_a_clean_track_imports_to_the_ride_keys_that_it_did(tmp_path):
    CliRunner().invoke(app, ["import", str(SAMPLES / "climb.gpx"), "--out", str(tmp_path / "again.toml")])
    assert keys_of(load_level(tmp_path / "again.toml")) == RIDE_KEYS["climb.toml"]


def test_a_daily_road_keeps_its_ride_keys():
    """The generator has changed since, but a day's file is never written again."""
    daily_folder().mkdir(parents=True)
    shutil.copy(
        Path(__file__).parent / "game/generator/daily-of-release-2.toml", daily_folder() / "2026-12-31.toml"
    )
    assert keys_of(load_level(road_of(date(2026, 12, 31)))) == RIDE_KEYS["seed 20261231"]

"""A file that is given in place of a level is called what it is."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[2] / "samples"
GPX = b'<?xml version="1.0"?>\n<gpx version="1.1"><trk/></gpx>'


@pytest.mark.parametrize("command", ["play {}", "edit {}", "check {}", "trace {}", "import {} --out a.toml"])
def test_a_replay_is_called_one_with_how_to_watch_it(run, command):
    shutil.copy(SAMPLES / "replay-1.json", "lap.json")
    said = run(command.format("lap.json"), 1, "out" if command.startswith("check") else "err")
    assert 'but a replay of "Sprint"; watch it with `safari-ride play LEVEL --replay lap.json`' in said


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        (
            "lap.toml",
            json.dumps(json.loads((SAMPLES / "replay-1.json").read_bytes()), indent=2).encode(),
            "a replay",
        ),
        ("a.json", (SAMPLES / "record-2.json").read_bytes(), "a record"),
        ("a.json", (SAMPLES / "recent-1.json").read_bytes(), "recent levels"),
        ("a.json", (SAMPLES / "field-guide-1.json").read_bytes(), "field guide"),
        ("a.json", (SAMPLES / "tour-progress-1.json").read_bytes(), "progress on the tour"),
        ("a.json", (SAMPLES / "cover-1.json").read_bytes(), "your album"),
        ("a.json", (SAMPLES / "day-1.json").read_bytes(), "a day's road"),
        ("a.json", b'{"safari_ride":"challenge"}', "give the zip itself"),
        ("a.toml", (SAMPLES / "settings-2.toml").read_bytes(), "with --settings"),
        ("a.gpx", GPX, "`safari-ride import a.gpx --out"),
        ("a.xml", b"\xef\xbb\xbf" + GPX, "a GPS track"),
        ("a.TCX.gz", gzip.compress(GPX), "a GPS track"),
        ("a.json", b'{"type": "FeatureCollection"}', "a GPS track"),
        ("a.svg", b"<svg/>", "a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_so_is_any_other_file_that_the_game_knows(run, name, data, words):
    Path(name).write_bytes(data)
    (line,) = run(f"map {name} --out map.svg", 1).splitlines()
    assert "this is not a level, but" in line and words in line


def test_a_level_opens_whatever_it_is_called(run):
    Path("lane.gpx").write_text('# <gpx> "safari_ride": "replay"\n' + Path("lane.toml").read_text())
    assert "100 m" in run("check lane.gpx")

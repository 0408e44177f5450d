"""No command overwrites its own input or a read-only file, or leaves part of a file."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.api import open_ride
from game.support.errors import UserError
from tests.command import COMMAND

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="5" height="5"/></svg>'
WRITERS = {
    "a.png": "shot mill.toml --at 0 --size 32x20 --out",
    "a.gif": "record mill.toml --to 1 --size 32x20 --out",
    "a.mp4": "record mill.toml --to 1 --size 32x20 --out",
    "a.wav": "record mill.toml --to 1 --out",
    "a.svg": "map mill.toml --out",
    "map.png": "map mill.toml --out",
    "a.zip": "pack mill.toml --out",
}


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.fixture
def mill(run):
    """A level with art and an include, and a replay of it."""
    Path("mill.svg").write_text(SVG)
    Image.new("RGB", (8, 8)).save("sail.png")
    Path("more.toml").write_text('format = 1\nkinds.sail = { art = "sail.png", height = 5 }')
    Path("mill.toml").write_text(
        'format = 1\ninclude = "more.toml"\nkinds.mill = { art = "mill.svg", height = 5 }\n'
        "[[segment]]\nlength = 50"
    )
    with open_ride("mill.toml") as ride:
        ride.seek(9)
        ride.save_replay("ride.json")


@pytest.mark.parametrize(
    "command",
    [
        "map mill.toml --out mill.svg",
        "map mill.toml --out sail.png",
        "shot mill.toml --at 0 --out sail.png",
        "play mill.toml --replay ride.json --save-replay ride.json --manual --paused",
        "play mill.toml --ghost ride.json --save-replay ./ride.json",
    ],
)
def test_an_output_never_replaces_an_input(run, mill, command):
    before = contents()
    assert "reads that file" in run(command, 1)
    assert contents() == before


@pytest.mark.parametrize("name", WRITERS)
def test_nor_does_it_under_another_name(run, mill, name):
    Path(name).hardlink_to("more.toml")
    assert "reads that file" in run(f"{WRITERS[name]} {name}", 1)


def test_nor_a_replay_with_a_pictures_name(run, mill):
    Path("ride.json").rename("ride.gif")
    assert "reads that file" in run("record mill.toml --replay ride.gif --out ride.gif", 1)


@pytest.mark.parametrize("name", WRITERS)
def test_a_read_only_file_is_never_replaced(run, mill, name):
    Path(name).write_text("mine")
    Path(name).chmod(0o444)
    before = contents()
    assert "read-only" in run(f"{WRITERS[name]} {name}", 1)
    assert contents() == before


def test_nor_is_a_read_only_replay(run, mill):
    Path("ride.json").chmod(0o444)
    assert "read-only" in run("play mill.toml --save-replay ride.json", 1)
    with open_ride("mill.toml") as ride, pytest.raises(UserError, match="read-only"):
        ride.save_replay("ride.json")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_replaced_file_stays_private(run, mill):
    Path("a.svg").touch(0o600)
    run("map mill.toml --out a.svg")
    assert Path("a.svg").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("command", "room"),
    [
        *((f"{start} {name}", 0) for name, start in WRITERS.items()),
        ("generate --seed 1 --out b.toml", 0),
        ("new b.toml", 0),
        ("new b.toml", 1),
    ],
)
def test_a_full_disk_leaves_things_as_they_were(run, mill, monkeypatch, command, room):
    """`room` is how many files still fit."""
    files = iter(range(9))

    def fsync(_):
        if next(files) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    for name in WRITERS:
        Path(name).write_text("the old one")
    before = contents()
    monkeypatch.setattr(os, "fsync", fsync)
    assert "no space left" in run(command, 1)
    assert contents() == before


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full is Linux's")
@pytest.mark.parametrize("command", ["trace lane.toml", "check lane.toml", "schema", "--help"])
def test_results_sent_to_a_full_disk_give_one_line(run, command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "cannot write the output: no space left on device\n")

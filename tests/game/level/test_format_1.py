"""What people have kept in format 1 has to mean the same in every later release."""

import math
import shutil
from collections import Counter
from pathlib import Path

import pytest
from pytest import approx

from components.level import Look
from components.movers import Chase
from game.level.loading import load_level
from game.level.shipped import shipped_levels

SAMPLE = Path(__file__).parents[2] / "samples" / "level-1"


def test_the_sample_opens_whole():
    level = load_level(SAMPLE / "level.toml")
    route = level.road.route
    assert (level.name, route.loop, route.half_width, level.chase) == ("Every Key", True, 3, Chase(120, 60))
    assert (route.length, route.legs[0].bearing) == approx((400 + 120 * math.pi, math.pi / 4))
    assert (level.palette.sunset.hex, level.look) == ("#FFA500", Look(haze=False, tufts=False))
    assert math.degrees(level.sun.start_hour_angle) == approx(-82.5)
    kinds = Counter(placement.kind.name for placement in level.placements)
    assert kinds.pop("rail") > 200
    assert kinds == {
        "larch": 10,
        "kite": 1,
        "tower": 1,
        "bush": 7,
        "duck": 6,
        "rock": 4,
        "sheep": 6,
        "giraffe": 2,
        "cat": 1,
        "bird": 1,
        "conifer": 2,
        "truck": 1,
    }
    assert not level.warnings


@pytest.mark.parametrize(
    ("level", "fingerprint"),
    [
        (SAMPLE / "level.toml", "8d9f86d69877f982"),
        (SAMPLE / "shipped.toml", "592453a4d67e8cab"),
        ("savanna", "c88fae340c1ddd7c"),
        ("forest", "fda7062e874f73db"),
        ("circuit", "68f113d8cca86dc9"),
        ("safari", "991a63a1e58b7ca2"),
    ],
)
def test_fingerprints_never_change_since_records_and_replays_are_filed_under_them(level, fingerprint):
    assert load_level(level).fingerprint == fingerprint


def test_a_fingerprint_follows_what_stops_the_bike_and_not_the_looks(level_from):
    def fingerprint(keys):
        thing = '[[segment]]\nlength = 99\nscenery = [{ kind = "post", along = 50, across = 1 }]'
        return level_from(f'kinds.post = {{ like = "rock", {keys} }}\n{thing}').fingerprint

    assert fingerprint("solid = 0") == fingerprint('solid = 0, color = "red"') != fingerprint("solid = 3")


@pytest.mark.parametrize("name", shipped_levels())
def test_a_copy_of_a_shipped_level_is_the_same_level(tmp_path, name):
    copy = shutil.copy(shipped_levels()[name], tmp_path)
    assert load_level(copy).fingerprint == load_level(name).fingerprint

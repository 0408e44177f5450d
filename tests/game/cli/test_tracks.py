import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from tests.game.tracks.samples import WIGGLE, gpx, track


def test_import_overwrites_only_when_it_is_told_to(run):
    Path("a.gpx").write_text(gpx(track(WIGGLE)))
    before = Path("lane.toml").read_text()
    assert "add --force" in run("import a.gpx --out lane.toml", 1)
    assert Path("lane.toml").read_text() == before
    assert "[2/3] Fitting a road to 300 points" in run("import a.gpx --out lane.toml --force", stream="err")
    assert Path("lane.toml").read_text().startswith("# Imported from a.gpx")


def test_a_map_has_segment_numbers_scenery_north_and_a_scale_and_keeps_a_name_as_text(run):
    name = "<script>&"
    Path("lane.toml").write_text(
        f'name = "{name}"\n{Path("lane.toml").read_text()}\n[[segment]]\nlength = 90'
    )
    run("map lane.toml --out a.svg")
    texts = [text.text for text in ElementTree.parse("a.svg").findall(".//{*}text")]
    assert {name, "0", "1", "N", "cow"} <= set(texts)
    assert any(re.fullmatch(r"\d+ m", text) for text in texts)


@pytest.mark.parametrize(("bearing", "is_wide"), [(0, False), (90, True)])
def test_a_map_has_north_at_the_top(run, bearing, is_wide):
    Path("lane.toml").write_text(f"format = 1\nbearing = {bearing}\n[[segment]]\nlength = 900")
    run("map lane.toml --out a.png")
    is_dark = np.asarray(Image.open("a.png").convert("L")) < 100
    assert (is_dark.sum(axis=1).max() > is_dark.sum(axis=0).max()) == is_wide

"""The title, full screen and the focus, in the real window."""

import json
from itertools import pairwise

import numpy as np
import pytest

from game.level.shipped import shipped_levels
from game.scenes.title.scene import TITLE_LEVEL
from tests.game.display.conftest import until

LANE = 'format = 2\nname = "Lane"\n[road]\nwidth = 20\n[[segment]]\nlength = {}\n[colors]\nroad = "#0000FF"\n'
PLATINUM, BLUE = (223, 251, 255), (0, 0, 255)


def pixels_of(desktop, color, within=2):
    return (np.abs(desktop.picture() - color).max(axis=2) <= within).sum()


@pytest.fixture
def lane(user_folders):
    (user_folders / "levels").mkdir()
    (user_folders / "levels" / "lane.toml").write_text(LANE.format(40))
    return user_folders / "levels" / "lane.toml"


def test_real_keys_go_from_the_title_to_a_medal_that_is_there_after_a_restart(desktop, lane, user_folders):
    (top, left), (row, column) = (
        divmod([*shipped_levels()].index(TITLE_LEVEL), 3),
        divmod(len(shipped_levels()), 3),
    )
    to_the_trials = *["Down"] * 3, "Return", "Down", "Return"
    to_the_card = *to_the_trials, *["Left"] * left, *["Down"] * (row - top), *["Right"] * column
    desktop.start_at_title()
    desktop.xdotool("key", *to_the_card)
    until(lambda: pixels_of(desktop, BLUE, 60) > 1000)  # the card's picture of the road
    assert pixels_of(desktop, PLATINUM) < 50
    desktop.xdotool("key", "Return", "keydown", "Up")
    (record,) = until(lambda: list(user_folders.glob("records/[!.]*.json")))
    desktop.xdotool("keyup", "Up")
    assert desktop.leave("Escape", "Escape") == ""
    assert json.loads(record.read_text())["medal"] == "platinum"

    desktop.start_at_title()
    desktop.xdotool("key", *to_the_card)
    until(lambda: pixels_of(desktop, PLATINUM) > 150)
    assert desktop.leave("Escape", "Escape", "Escape") == ""


def test_the_mouse_changes_a_setting_and_quits(desktop, user_folders):
    desktop.start_at_title()
    for x, y in ((250, 494), (400, 141), (240, 42), (335, 494)):  # Settings, Speed, back, Quit
        desktop.xdotool("mousemove", "--window", desktop.window, x, y, "click", 1)
    assert desktop.process.communicate(timeout=60) == (None, "")
    assert "mph = true" in (user_folders / "settings.toml").read_text()


def test_every_tap_of_f_counts_and_a_held_throttle_outlasts_it(desktop, lane, tmp_path):
    lane.write_text(LANE.format(9000))
    desktop.play(lane, "--manual", "--paused", "--save-replay", tmp_path / "ride.json")
    desktop.xdotool("keydown", "Up", "key", "space")
    for size in ("1024x640", "480x300", "1024x640", "480x300"):
        desktop.xdotool("key", "f")
        until(
            lambda size=size: size in desktop.xdotool("search", "--name", "Safari Ride", "getwindowgeometry")
        )
        desktop.focus()
        desktop.frames_pass(4)
    desktop.leave()
    throttle = [lever for lever, _, _ in json.loads((tmp_path / "ride.json").read_text())["levers"]]
    assert set(throttle) == {100}


def test_losing_the_focus_pauses_a_time_trial(desktop, lane, tmp_path):
    lane.write_text(LANE.format(9000))
    desktop.xdotool("mousemove", 100, 100)  # with the pointer in it, X11 says that the focus left as it came
    desktop.play(lane, "--manual", "--save-replay", tmp_path / "ride.json")
    desktop.frames_pass(3)
    desktop.xdotool("windowfocus", "--sync", desktop.xdotool("search", "--maxdepth", 0, "--name", ""))
    until(lambda: all(np.array_equal(*pair) for pair in pairwise(desktop.picture() for _ in range(40))))
    desktop.focus()
    desktop.xdotool("key", "space", "keydown", "Up")  # had it not paused, this would, and nothing would move
    desktop.frames_pass(40)
    desktop.leave()
    assert json.loads((tmp_path / "ride.json").read_text())["levers"][-1][0] == 100

"""Shifted keys, other layouts and Ctrl+Q, in the real window."""

import json
import subprocess
import sys

import pytest

from tests.game.display.conftest import PATIENCE, until
from tests.game.editor.levels import LANE

SHIFT, CTRL, ALT, ALT_GR = 50, 37, 64, 108
ONE, ZERO, MINUS, EQUAL, Q, W, BRACKET, A, COMMA, PAD_PLUS = 10, 19, 20, 21, 24, 25, 35, 38, 59, 86

# The game's window with nothing in it, which prints what it is told until Esc.
LISTENER = """
import pyglet
from game.display.context import config, ready
ready(headless=False)
from game.display.keyboard import key_name
from game.display.platforms.x11 import X11Window

def on_key_press(symbol, _):
    pyglet.app.exit() if key_name(symbol) == "escape" else print("+" + key_name(symbol))
    return True

window = X11Window(64, 64, config=config())
window.push_handlers(
    on_key_press,
    on_key_release=lambda symbol, _: print("-" + key_name(symbol)),
    on_close=lambda: print("close") or True,
)
print(window._window, flush=True)
pyglet.app.run(None)
"""


def heard(desktop, layout, codes):
    """A code presses its key, and its negative lets it go. Modifiers are left out of the result."""
    desktop.run("setxkbmap", layout)
    desktop.process = subprocess.Popen(
        [sys.executable, "-c", LISTENER], env=desktop.environment, stdout=subprocess.PIPE, text=True
    )
    desktop.xdotool("windowfocus", "--sync", desktop.process.stdout.readline().strip())
    desktop.xdotool(*(word for code in codes for word in ("keydown" if code > 0 else "keyup", abs(code))))
    desktop.xdotool("key", "Escape")
    events = desktop.process.communicate(timeout=PATIENCE)[0].split()
    return " ".join(each for each in events if each[1:] not in ("shift", "ctrl", "alt", "escape"))


def chord(*codes):
    return [*codes, *(-code for code in reversed(codes))]


def shift_up_first(code):
    return [SHIFT, code, -SHIFT, -code]


@pytest.mark.parametrize(
    ("layout", "codes", "events"),
    [
        ("us", [*shift_up_first(EQUAL) * 2, *chord(SHIFT, EQUAL), *chord(PAD_PLUS)], "+equal -equal " * 4),
        ("us", [COMMA, SHIFT, -COMMA, *chord(MINUS), -SHIFT], "+comma -comma +minus -minus"),
        ("de", [*chord(BRACKET), *shift_up_first(ZERO) * 2], "+equal -equal " * 3),
        ("ch", [*shift_up_first(ONE) * 2, *chord(ONE)], "+equal -equal +equal -equal +1 -1"),
        ("us", [*chord(Q), *chord(CTRL, Q), *chord(CTRL, ALT, Q)], "+q -q close -q +q -q"),
        ("fr", [*chord(CTRL, Q), *chord(CTRL, A)], "+a -a close -q"),
        ("ru", [*shift_up_first(W), *chord(CTRL, Q)], "+w -w close -q"),
        ("il", [*chord(W), *chord(CTRL, Q)], "+w -w close -q"),
        ("gr", chord(CTRL, Q), "close -q"),
    ],
)
def test_a_key_goes_up_as_what_it_went_down_as_on_any_layout(desktop, layout, codes, events):
    assert heard(desktop, layout, codes) == events.strip()


def test_alt_gr_and_q_is_not_ctrl_q(desktop):
    events = heard(desktop, "de", chord(ALT_GR, Q))
    assert "+q -q" in events and "close" not in events


@pytest.fixture
def lane(tmp_path):
    (tmp_path / "lane.toml").write_text(LANE)
    return tmp_path / "lane.toml"


def test_ctrl_q_saves_the_ride_and_neither_steers_nor_steps_back(desktop, lane, tmp_path):
    desktop.play(lane, "--at", 40, "--paused", "--save-replay", tmp_path / "ride.json")
    assert desktop.leave("q", "ctrl+q") == ""
    assert len(json.loads((tmp_path / "ride.json").read_text())["controls"]) == 39


def test_ctrl_q_quits_a_photo_safari_with_the_camera_up(desktop):
    desktop.play("--photo")
    assert desktop.leave("v", "ctrl+q") == ""


def test_ctrl_alone_can_be_given_to_an_action_and_ctrl_q_gives_nothing(desktop, user_folders):
    desktop.start_at_title()
    to_the_keys = "Up", "Return", "Up", "Return"
    assert desktop.leave(*to_the_keys, "Return", "Control_L", "Down", "Return", "ctrl+q") == ""
    assert 'throttle = ["ctrl", "pad-up"]' in (settings := (user_folders / "settings.toml").read_text())
    assert "brake" not in settings


def test_ctrl_q_in_a_test_ride_asks_about_unsaved_work_and_a_second_keeps_it(desktop, lane):
    def caption():
        return desktop.xdotool("getwindowname", desktop.window)

    desktop.start("edit", lane)
    desktop.xdotool("key", "Insert", "Return")
    until(lambda: "editing" not in caption())
    desktop.xdotool("key", "ctrl+q")
    until(lambda: caption().endswith("*"))
    assert "Your unsaved work is kept in" in desktop.leave("ctrl+q")
    assert lane.read_text() == LANE

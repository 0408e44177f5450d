"""A newcomer's first two events, by real keys in the real window."""

import json
import sys
import time

from game.tour.loading import shipped_tour
from tests.game.display.conftest import until

# The game's own entry point, which also writes down the words on its screen, the bike's speed and the time.
LOOKING_ON = """
import json, os, sys, time
from components.ride import Bike
from game.cli.main import main
from game.shell.app import App
from game.support.units import km_per_hour
from game.ui.primitives import Text

file, tick = sys.argv.pop(), App.tick

def tick_and_tell(app, seconds):
    began = time.time()
    has_changed, ride = tick(app, seconds), app.scenes.backdrop.ride
    words = " | ".join(each.text for each in app.primitives() if isinstance(each, Text))
    with open(file + "~", "w") as draft:
        json.dump([words, km_per_hour(ride.the(Bike).speed) if ride else 0, began], draft)
    os.replace(file + "~", file)
    return has_changed

App.tick = tick_and_tell
main()
"""
TAPS = {"Back onto the road": "b", " the camera": "v", "Take the picture": "Return", "hands it in": "n"}
HOLDS = {"Brake,": "Down", "Stop here": "Down", "Zoom in": "equal", "Zoom out": "minus"}
TROT = 30  # km/h


class Newcomer:
    """Does what the screen says."""

    def __init__(self, desktop, file):
        self.desktop, self.file, self.held = desktop, file, None
        file.unlink(missing_ok=True)
        desktop.start("-c", LOOKING_ON, file, program=sys.executable)
        until(file.exists)

    def look(self):
        return json.loads(self.file.read_text())

    def tap(self, key):
        """And wait for the screen to show what came of it."""
        self.desktop.xdotool("key", key)
        for _ in range(3):
            now = time.time()
            until(lambda now=now: self.look()[2] > now)

    def answer(self, words, key):
        """Press the key when the screen says that, until it no longer does."""
        until(lambda: words in self.look()[0])
        until(lambda: words not in self.look()[0] or self.tap(key))

    def hold(self, key):
        if key != self.held:
            self.desktop.xdotool(*["keyup", self.held] * bool(self.held), *["keydown", key] * bool(key))
            self.held = key

    def act(self):
        """Returns whether the result is up."""
        words, speed, _ = self.look()
        tap = next((key for said, key in reversed(TAPS.items()) if said in words), None)
        hold = next((key for said, key in HOLDS.items() if said in words), None)
        is_riding = not (tap or "\N{MULTIPLICATION SIGN}" in words or "Retry" in words)
        self.hold(hold or ("Up" if is_riding and speed < TROT else None))
        if tap:
            self.tap(tap)
        return "Retry" in words

    def play(self, event):
        self.answer(f"{event.title} | Wanted", "Return")
        until(self.act, patience=200)


def test_real_keys_go_from_a_first_launch_through_two_events_and_continue_after_a_restart(desktop, tmp_path):
    first, second, third, *_ = shipped_tour().events
    player = Newcomer(desktop, tmp_path / "screen.json")
    player.answer("Start the tour", "Return")
    player.play(first)
    player.answer("Next | Retry", "Return")
    player.play(second)
    assert "Next | Retry" in player.look()[0]
    assert desktop.leave() == ""

    player = Newcomer(desktop, tmp_path / "screen.json")
    player.answer(f"Continue | {third.title}", "Return")
    until(lambda: f"{third.title} | Wanted" in player.look()[0])
    assert desktop.leave() == ""

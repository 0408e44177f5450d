import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from game.ui.theme import AMBER

SCRIPT = str(Path(sys.executable).with_name("safari-ride"))
PATIENCE = 60  # seconds; only a failing test waits this long


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def x_server():
    if sys.platform != "linux":
        pytest.skip("Xvfb and xdotool are for Linux")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x640x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display():
    with x_server() as name:
        yield name


class Desktop:
    """Runs the real command on a virtual screen, and works its real keys."""

    def __init__(self, display):
        self.display, self.process = display, None
        self.environment = os.environ | {"DISPLAY": display}

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, text=True).stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def play(self, *arguments):
        self.start("play", "--size", "480x300", *arguments)

    def start(self, *arguments, program=SCRIPT):
        command = [program, *map(str, arguments)]
        self.process = subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True)
        self.focus()

    def start_at_title(self):
        """Its level is built behind a progress bar."""
        self.start()
        until(lambda: self.shows(AMBER, 70, 255))

    def shows(self, ink, x, y):
        picture = self.picture()
        return picture.size and (picture[y, x] == ink[:3]).all()

    def focus(self):
        def drawn():
            assert self.process.poll() is None, self.process.stderr.read()
            self.window = self.xdotool("search", "--onlyvisible", "--name", "Safari Ride")
            return self.window and self.picture().any()

        until(drawn)
        self.xdotool("windowfocus", "--sync", self.window)

    def picture(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        screen = np.asarray(ImageGrab.grab(xdisplay=self.display)).astype(int)
        return screen[at["Y"] :, at["X"] :][: at["HEIGHT"], : at["WIDTH"]] if at else screen[:0]

    def frames_pass(self, count):
        """Wait for the picture to change so many times."""
        for _ in range(count):
            last = self.picture()
            until(lambda last=last: not np.array_equal(self.picture(), last))

    def leave(self, *keys):
        self.xdotool("key", *keys or ["ctrl+q"])
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, errors
        return errors


@pytest.fixture
def desktop(display):
    desktop = Desktop(display)
    yield desktop
    if desktop.process and desktop.process.poll() is None:
        desktop.process.terminate()
        desktop.process.communicate()
    desktop.xdotool("keyup", "Up", "Left", "Right", "BackSpace")
    desktop.run("setxkbmap", "us")

"""The process that makes the window's clips. It reads a ClipOrder, and prints a line for each frame."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress

from components.frame import View
from game.cli.mod_files import loaded_mods
from game.cli.rides import choose_view
from game.display.context import has_display, ready
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride
from game.scenes.play.clip_orders import FAILED, ClipOrder
from game.support.errors import UserError, plain
from game.timeline.replay import checked_replay
from game.tools.clips import write_mp4


def _reported(steps: range) -> Iterator[int]:
    for done, step in enumerate(steps):
        print(done / len(steps), flush=True)  # which raises if the game has gone
        yield step


def make(order: ClipOrder) -> None:
    level = load_level(order.level)
    handling, controls, conditions = checked_replay(order.replay, order.level, level)
    ready(headless=not has_display())
    with (
        loaded_mods(order.mods) as mods,
        Ride(level, True, mods, handling, conditions) as ride,
        offscreen(*order.size) as screen,
    ):
        ride.restart(controls)
        choose_view(ride, order.camera, order.quality)
        ride.the(View).livery, hud = order.livery, order.captions or False
        write_mp4(ride, screen, _reported(order.steps), order.steps, order.out, mute=False, hud=hud)


def main() -> None:
    with suppress(AttributeError):  # the window's frames come first
        os.nice(5)
    try:
        make(pickle.load(sys.stdin.buffer))
    except (UserError, OSError) as error:
        sys.stdout.buffer.write(FAILED + plain(str(error).partition("\n")[0], 400).encode())
        sys.exit(1)


if __name__ == "__main__":
    main()

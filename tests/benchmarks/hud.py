"""What the HUD adds to a frame: `python -m tests.benchmarks.hud`.

It plays each level at 60 frames a second, in sport against the gold ghost, as the window does with no
graphics card. Runs of four frames take turns with the HUD and without, so that a busy machine slows both
alike. It gives the median run's mean frame, by the clock and in processor time.
"""

import sys
import time

import numpy as np

from game.display.context import hidden_context
from game.display.start import offscreen
from game.level.loading import load_level
from game.level.shipped import shipped_levels

SIZE, FRAMES = (960, 600), 1600


def measure(name):
    from pyglet import gl

    from components.ride import Handling
    from game.display.hud import Hud
    from game.medals import Medal
    from game.play.game import Game
    from game.play.hud.layout import MarksCache
    from game.play.settings import Settings

    times = {False: [], True: []}
    with Game(load_level(name), Settings(), handling=Handling.SPORT) as game, offscreen(*SIZE, 0) as screen:
        session, hud, cache = game.session, Hud(hidden_context()), MarksCache()
        session.race(Medal.GOLD)
        screen.paint(game.frame(*SIZE))  # which binds its framebuffer
        for run in range(FRAMES // 4):
            with_hud, spent = bool(run % 2), np.zeros(2)
            for _ in range(4):
                session.manual = False  # the autopilot rides, and the HUD is a player's
                game.tick(1 / 60)
                session.manual = True
                session.trial.start_lap(session.ride)
                spent -= time.perf_counter(), time.process_time()
                screen.painter.paint(game.frame(*SIZE), *SIZE)
                if with_hud:
                    hud.draw(cache.marks(game, *SIZE, {}), *SIZE)
                gl.glFinish()
                spent += time.perf_counter(), time.process_time()
            times[with_hud].append(1000 * spent / 4)
    return np.median(times[False], axis=0), np.median(np.subtract(times[True], times[False]), axis=0)


if __name__ == "__main__":
    hidden_context()
    for level in sys.argv[1:] or shipped_levels():
        for clock, frame, hud in zip(("clock", "processor"), *measure(level), strict=True):
            print(f"{level:8} {clock:9} frame {frame:5.2f} ms, HUD {hud:4.2f} ms more: {hud / frame:.0%}")

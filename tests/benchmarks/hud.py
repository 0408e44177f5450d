"""What the HUD and the bike add to a frame: `python -m tests.benchmarks.hud [LEVEL...]`.

It plays each level at 60 frames a second, in sport against the gold ghost, as the window does with no
graphics card. Runs of four frames take turns between the bare view, the saddle, and the saddle with the HUD,
so that a busy machine slows all alike. It gives medians over the runs, by the clock and in processor time.
"""

import sys
import time

import numpy as np

from components.camera_mode import CameraMode
from components.ride import Handling
from game.display.context import hidden_context
from game.display.start import offscreen
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.medals import Medal
from game.play.game import Game
from game.play.hud.layout import MarksCache
from game.play.settings import Settings

SIZE, ROUNDS, RUN = (960, 600), 120, 4
VIEWS = (CameraMode.BARE, False), (CameraMode.SADDLE, False), (CameraMode.SADDLE, True)


def measure(name):
    """Milliseconds a frame, by round, view and clock."""
    from pyglet import gl

    from game.display.hud import Hud

    times = np.zeros((ROUNDS, len(VIEWS), 2))
    with Game(load_level(name), Settings(), handling=Handling.SPORT) as game, offscreen(*SIZE, 0) as screen:
        session, hud, cache = game.session, Hud(hidden_context()), MarksCache()
        session.race(Medal.GOLD)
        screen.paint(game.frame(*SIZE))  # which binds its framebuffer
        for number, view, _ in np.ndindex(ROUNDS, len(VIEWS), RUN):
            game.camera, with_hud = VIEWS[view]
            session.manual = False  # the autopilot rides, and the HUD is a player's
            game.tick(1 / 60)
            session.manual = True
            session.trial.start_lap(session.ride)
            times[number, view] -= time.perf_counter(), time.process_time()
            game.frame(*SIZE, show=lambda draw, stage: screen.painter.paint(draw, *SIZE, stage))
            if with_hud:
                hud.draw(cache.marks(game, *SIZE, {}), *SIZE)
            gl.glFinish()
            times[number, view] += time.perf_counter(), time.process_time()
    return 1000 * times / RUN


if __name__ == "__main__":
    hidden_context()
    for level in sys.argv[1:] or shipped_levels():
        for clock, times in zip(("clock", "processor"), measure(level).T, strict=True):
            bare, (bike, hud) = np.median(times[0]), np.median(np.diff(times, axis=0), axis=1)
            print(
                f"{level:8} {clock:9} bare {bare:5.2f} ms, bike {bike:+.2f} ms ({bike / bare:.0%}), "
                f"HUD {hud:+.2f} ms ({hud / bare:.0%})"
            )

"""What the HUD and the bike add to a frame: `xvfb-run python -m tests.benchmarks.hud [LEVEL...]`.

It plays each level in a real window, in sport against the gold ghost, from places spread over the whole ride.
At each, runs of frames take turns between the views, so that a machine whose speed drifts is fair to all. A
run's first three are not counted, since they may still show the last view's HUD. A frame is timed from its
building until it is on the screen, and the figures are medians over the places.
"""

import sys
import time

import numpy as np

from components.camera_mode import CameraMode
from components.ride import Handling
from components.values.numbers import STEPS_PER_SECOND
from game.display.start import open_window
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.medals import Medal
from game.play.actions import Action
from game.play.game import Game
from game.play.settings import Settings
from game.support.heap import settle_heap
from game.tools.benchmark import spread

SIZE, ROUNDS, SETTLING, RUN = (960, 600), 200, 3, 4
VIEWS = {
    "bare": (CameraMode.BARE, False),
    "saddle": (CameraMode.SADDLE, False),
    "saddle and HUD": (CameraMode.SADDLE, True),
    "chase and HUD": (CameraMode.CHASE, True),
}


def frame_seconds(game, window):
    session = game.session
    session.manual = False  # the autopilot rides, and the HUD is a player's
    game.tick(1 / 60)
    session.manual = True
    session.trial.start_lap(session.ride)
    began = time.perf_counter()
    window.draw(smooth=False)
    return time.perf_counter() - began


def measure(name):
    """Milliseconds a frame, by view and round."""
    times = np.zeros((len(VIEWS), ROUNDS))
    with Game(load_level(name), Settings(), handling=Handling.SPORT) as game:
        session, window = game.session, open_window(game, *SIZE, screensaver=False)
        session.race(Medal.GOLD)
        for number, place in enumerate(spread(session.ride, ROUNDS)):
            session.ride.seek(place)
            game.playback.mode_seconds = place / STEPS_PER_SECOND  # the first hints last as in a real ride
            window.draw(smooth=False)
            while window._canvas.painter.atlas.is_busy:  # another process would take a core
                window.draw(smooth=False)
            if not number:
                settle_heap()
            for view in np.roll(range(len(VIEWS)), number):
                game.camera, with_hud = list(VIEWS.values())[view]
                game.shown = {Action.HUD} if with_hud else set()
                times[view, number] = sum(
                    [frame_seconds(game, window) for _ in range(SETTLING + RUN)][SETTLING:]
                )
        window.close()
    return 1000 * times / RUN


if __name__ == "__main__":
    for level in sys.argv[1:] or shipped_levels():
        bare, *others = measure(level)
        added = (
            f"{name} {np.median(each / bare) - 1:+.1%}"
            for name, each in zip(list(VIEWS)[1:], others, strict=True)
        )
        print(f"{level:8} bare {np.median(bare):5.2f} ms;", ", ".join(added), flush=True)

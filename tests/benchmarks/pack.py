"""What seven rivals in view add to a frame and its step: `python -m tests.benchmarks.pack [LEVEL...]`.

A ride alone and a race take turns, frame by frame, at the same places. The player is behind the whole pack.
The time is the clock's, and in brackets the processor's, on all its threads.
"""

import sys
import time
from statistics import median

from components.camera_mode import CameraMode
from components.frame import View
from components.race import Race, Strength
from components.ride import Autopilot, Bike, Handling
from game.display.start import offscreen
from game.level.conditions import Conditions
from game.level.loading import load_level
from game.ride import Ride

FRAMES, RUN_UP = 150, 45
BUDGET = 0.3


def milliseconds(ride, rider, screen):
    began = time.perf_counter(), time.process_time()
    ride.step(rider)
    draw = ride.frame(*screen.size, show=screen.paint)
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1]), len(draw.bikes)


def compare(level, camera, screen):
    """Each frame's figures, alone and in the race, where all seven are in view."""
    race = Conditions(race=Race(7, Strength.HARD))
    with Ride(level, handling=Handling.SPORT) as alone, Ride(level, conditions=race) as racing:
        for ride in alone, racing:
            ride.the(View).camera, ride.the(View).names = camera, True
        pairs = []
        for step in range(RUN_UP + FRAMES):
            rider = Autopilot(top_speed=0.0 if step < 10 else racing.the(Bike).speed + 0.01)
            pairs.append([milliseconds(ride, rider, screen) for ride in (alone, racing)])
    return [(one, many) for one, many in pairs[RUN_UP:] if many[2] - one[2] == 7]


def main(names):
    worst = 0
    for name in names:
        level = load_level(name)
        for camera, samples in (CameraMode.SADDLE, 0), (CameraMode.CHASE, 4):
            with offscreen(960, 600, samples) as screen:
                pairs = compare(level, camera, screen)
            alone = median(one[0] for one, _ in pairs)
            more, cpu = (median(many[each] / one[each] for one, many in pairs) - 1 for each in (0, 1))
            worst = max(worst, more)
            print(f"{name}, {camera}, {samples} samples: {alone:.1f} ms alone, and {more:+.0%} ({cpu:+.0%})")
    return int(worst > BUDGET)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["circuit", "pass", "coast"]))

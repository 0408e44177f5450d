"""How much dearer the heavy frames are than the median: `python -m tests.benchmarks.evenness [LEVEL...]`.

It rides each level several times, and draws the frames that `bench` would. A shared machine stalls at
random, so it gives the 99th percentile over the median in three ways: in one ride, as `bench` does; of each
frame's median over the rides; and of one frame drawn again and again, which is all the machine's doing.
"""

import sys
import time

import numpy as np

from game.display.start import offscreen
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.ride import Ride
from game.tools.benchmark import next_frame, spread, warm_up

SIZE, FRAMES, RIDES = (960, 600), 600, 7


def frame_times(ride, screen, steps):
    times = []
    for step in steps:
        ride.seek(step)
        began = time.perf_counter()
        next_frame(ride, screen)
        times.append(1000 * (time.perf_counter() - began))
    return times


def unevenness(times):
    return np.median(np.percentile(times, 99, axis=-1) / np.median(times, axis=-1))


if __name__ == "__main__":
    for level in sys.argv[1:] or shipped_levels():
        with Ride(load_level(level)) as ride, offscreen(*SIZE, 0) as screen:
            steps = spread(ride, FRAMES)
            warm_up(ride, screen, steps)
            rides = [frame_times(ride, screen, steps) for _ in range(RIDES)]
            repeated = frame_times(ride, screen, [steps[FRAMES // 2]] * FRAMES)
        ratios = {"in a ride": rides, "over the rides": np.median(rides, axis=0), "for one frame": repeated}
        listed = ", ".join(f"{unevenness(times):.2f} {name}" for name, times in ratios.items())
        print(f"{level:8} median {np.median(rides):5.2f} ms; 99th percentile {listed}", flush=True)

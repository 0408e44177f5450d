"""Frames beside release 1's, in turn in one run: `python -m tests.benchmarks.release_1`. It needs git.

Each version runs in a process of its own, and they take turns in short rounds. Name levels to race them
against its `forest`. `--cpu` counts CPU time, in every thread, which other work on the machine disturbs less.
`--step` adds a step to each of those levels' frames.
"""

import io
import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median, quantiles

ROOT, RELEASE_1 = Path(__file__).parents[2], "15c3721"
ROUNDS, FRAMES = 30, 20
CLOCK = "process_time" if "--cpu" in sys.argv else "perf_counter"

# Each line in is a list of steps, and each line out their frames' seconds.
WORKER = f"""
import gc, json, sys, time
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride

ride, screen = Ride(load_level(sys.argv[1])), offscreen(960, 600, 0)
last = ride.ride_lap(30_000)
if hasattr(screen.painter, "prepare"):
    from game.tools.benchmark import next_frame, warm_up

    frames, ahead = {ROUNDS * FRAMES}, len(sys.argv[3:])
    warm_up(ride, screen, [last * frame // frames + ahead for frame in range(frames)])
    draw = lambda: next_frame(ride, screen)
else:
    pictures = ride.frame().library.pictures
    screen.painter.atlas.prepare(pictures, range(len(pictures)), 600)
    draw = lambda: screen.paint(ride.frame())
clock = getattr(time, sys.argv[2])
gc.freeze()
print(last, flush=True)
for line in sys.stdin:
    times = []
    for step in json.loads(line):
        ride.seek(step)
        began = clock()
        if sys.argv[3:]:
            ride.step()
        draw()
        times.append(clock() - began)
    print(json.dumps(times), flush=True)
"""


class Contestant:
    def __init__(self, folder, level, with_step=False):
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(folder)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(
            [sys.executable, "-c", WORKER, level, CLOCK, *["step"] * with_step],
            cwd=folder,
            env=environment,
            **pipes,
        )
        self.last, self.times = int(self.process.stdout.readline()), []

    def draw(self, steps):
        print(json.dumps([steps[0], *steps]), file=self.process.stdin, flush=True)  # the first warms it up
        self.times += [1000 * seconds for seconds in json.loads(self.process.stdout.readline())[1:]]

    def share(self, number):
        """One round's part of frames that are spread over the whole ride, in order."""
        return [self.last * (number * FRAMES + frame) // (ROUNDS * FRAMES) for frame in range(FRAMES)]


def race(title, then, now, step=None):
    for number in range(ROUNDS):
        for each in random.Random(number).sample([then, now], 2):
            each.draw(each.share(number) if step is None else [step] * FRAMES)
    old, new, worst = median(then.times), median(now.times), quantiles(now.times, n=100)[-1]
    print(f"{title}: {new:.2f} ms against {old:.2f}, or {new / old:.2f}; 99% {worst / new:.2f} medians")
    for each in (then, now):
        each.process.communicate()


def main(*levels):
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE_1], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(old, filter="data")
        if not levels:
            race("Step 1,529 of safari", Contestant(old, "safari"), Contestant(ROOT, "safari"), 1529)
        for level in levels:
            ours = Contestant(ROOT, level, "--step" in sys.argv)
            race(f"{level}, against release 1's forest", Contestant(old, "forest"), ours)


if __name__ == "__main__":
    main(*(word for word in sys.argv[1:] if not word.startswith("--")))

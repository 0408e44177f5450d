"""What snapshots and patience score in the reserve, and what a photograph costs.

`python -m tests.benchmarks.photographs [FOLDER]`, which is given the pictures.
"""

import copy
import math
import sys
import time
from pathlib import Path
from statistics import mean, median

from components.ride import Autopilot, Bike
from components.viewfinder import Aim
from game.api import open_ride
from game.display.start import offscreen
from game.photo.exposure import expose, frame_through
from game.photo.scores import judge
from game.photo.wildlife import Wildlife
from tests.photographers import animals_near, centred, snapshot, vigil

STOPS, BETWEEN, WATERHOLE = 30, 75, 405  # the last two are metres


def shoot(ride, *aim):
    taken = ride.photograph(*aim)
    for folder in sys.argv[1:]:
        print(taken["score"], taken["subject"], taken["doing"], taken["reasons"], taken["advice"])
        taken["picture"].save(Path(folder, f"{taken['score']:03}-{taken['subject']}-{ride.row['step']}.png"))
    return taken["score"]


def ride_gently(scripted, metres):
    """As a photo safari's bike does."""
    ride, wildlife = scripted._ride, Wildlife(scripted._ride.level)
    while ride.the(Bike).distance < metres and not ride.over:
        ride.step(Autopilot(top_speed=wildlife.pace_at(ride.the(Bike).place)))


def snapshots():
    rolling, stopped = [], []
    with open_ride("reserve") as ride:
        for stop in range(1, STOPS + 1):
            ride_gently(ride, stop * BETWEEN)
            rolling += snapshot(ride, shoot)
            for _ in range(40):
                ride.drive(brake=1)
            stopped += snapshot(ride, shoot)
    for name, scores in ("rolling", rolling), ("stopped", stopped):
        print(f"{len(scores)} snapshots, {name}: mean {mean(scores):.0f}, best {max(scores)}")


def patience():
    with open_ride("reserve") as ride:
        ride_gently(ride, WATERHOLE)
        scores = vigil(ride, shoot, seconds=100)
        print(f"{len(scores)} moments in 100 s at the waterhole: the best {sorted(scores)[-5:]}")
        costs(ride)


def milliseconds(work, times=9):
    """Of the processor, on every thread."""
    found = []
    for _ in range(times):
        began = time.process_time()
        work()
        found.append(1000 * (time.process_time() - began))
    return f"{median(found):.1f} ms"


def costs(scripted):
    ride, (yaw, pitch, _) = scripted._ride, centred(scripted, animals_near(scripted, 200)[0])
    draw = frame_through(ride, Aim(math.radians(yaw), math.radians(pitch), 6), 960, 600)
    sharp, exposure = copy.copy(draw), expose(ride, draw)
    sharp.blur = None
    print(f"exposing: {milliseconds(lambda: expose(ride, draw))}")
    print(
        f"judging {len(exposure.sitters)} animals, on another thread: {milliseconds(lambda: judge(exposure))}"
    )
    for name, samples in ("the viewfinder", 0), ("a photograph", 4):
        with offscreen(960, 600, samples) as screen:
            blurred, plain = (milliseconds(lambda each=each: screen.paint(each)) for each in (draw, sharp))
            print(f"painting {name}: {blurred}, and {plain} with no blur")


if __name__ == "__main__":
    snapshots()
    patience()

"""What it costs to pose 60 animals, half of which roam: `python -m tests.benchmarks.skeletons`."""

import tempfile
import time
from statistics import median

import esper

from components.motion import Footfalls
from components.skeletons import Skeletons
from game.ride import Ride
from systems.frame.skeletons import PoseSkeletons
from systems.step.carriage import FollowConduct
from systems.step.footfalls import PlaceFeet
from tests.benchmarks.bodies import crowded
from tests.riding.players import keys

STEPS = 450


def milliseconds(*systems):
    began = time.process_time()
    for system in systems:
        system.process()
    return 1000 * (time.process_time() - began)


def measure(ride):
    """For each of some steps: a frame's posing, a step's footfalls, and how many are posed and walking."""
    for step in range(STEPS):
        ride.step(keys(0, 0, 1))
        if step % 5 == 0:
            ride.frame(960, 600)
            with ride.world():
                walking = sum(bool(falls.feet) for _, falls in esper.get_component(Footfalls))
                costs = milliseconds(PoseSkeletons()), milliseconds(FollowConduct(), PlaceFeet())
                yield *costs, len(ride.the(Skeletons).entities), walking


if __name__ == "__main__":
    for name, land in ("flat", ""), ("hilly", "land.relief = 25"):
        with tempfile.TemporaryDirectory() as folder, Ride(crowded(folder, land)) as ride:
            frame, step, posed, walking = map(median, zip(*measure(ride), strict=True))
        print(
            f"{name}: {frame:.2f} ms a frame for {posed:.0f}; {step:.2f} ms a step for {walking:.0f} walking"
        )

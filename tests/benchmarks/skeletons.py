"""What it costs to pose 60 animals of six kinds: `python -m tests.benchmarks.skeletons`."""

import tempfile
import time
from pathlib import Path
from statistics import median

import esper

from components.motion import Footfalls
from components.skeletons import Skeletons
from game.level.loading import load_level
from game.ride import Ride
from systems.frame.skeletons import PoseSkeletons
from systems.step.carriage import FollowConduct
from systems.step.footfalls import PlaceFeet
from tests.benchmarks.bodies import LANDS, LEVEL, animals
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
    with tempfile.TemporaryDirectory() as folder:
        for form, land in LANDS.items():
            for manner, roam in ("idle", ""), ("roaming", ", roam = 6"):
                text = LEVEL.format(land=land, scenery=",".join(animals(10.0, roam)))
                (path := Path(folder, "level.toml")).write_text(text, encoding="utf-8")
                with Ride(load_level(path)) as ride:
                    frame, step, posed, walking = map(median, zip(*measure(ride), strict=True))
                print(f"{form}, {manner}: {frame:.2f} ms a frame for {posed:.0f}; {step:.2f} ms a step, {walking:.0f} walking")

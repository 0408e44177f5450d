"""Roaming animals' figures: `python -m tests.benchmarks.herds cost`, or `... rides COUNT [FIRST_SEED]`."""

import sys
import tempfile
import time
from pathlib import Path

from components.ride import Bike
from game.level.loading import load_level
from game.ride import Ride
from tests.riding.herds import WILD_KINDS, herd_fault, random_herd_level, vigil_fault
from tests.riding.players import keys

KILOMETRE = """[[segment]]
length = 1000
scenery = [{ kind = "zebra", along = 50, across = 40, every = 100, herd = 10, roam = 30 }]
"""
STEPS = 2800  # of 10 m/s, which is most of a kilometre


def _level(folder, text):
    (path := Path(folder) / "level.toml").write_text(f"format = 2\n{text}", encoding="utf-8")
    return load_level(path)


def cost(folder):
    """The long road's ride is well under way, so that it has left many herds behind."""
    with Ride(_level(folder, KILOMETRE)) as short, Ride(_level(folder, KILOMETRE * 100)) as long:
        long.seek(4000)
        seconds = {short: 0.0, long: 0.0}
        for _ in range(STEPS // 100):
            for ride in seconds:
                began = time.process_time()
                for _ in range(100):
                    ride.step(keys(0, *((1, 0) if ride.the(Bike).speed < 1 / 3 else (0, 1))))
                seconds[ride] += time.process_time() - began
    few, many = (1000 * each / STEPS for each in seconds.values())
    print(
        f"A step costs {few:.3f} ms among 100 animals, and {many:.3f} ms among 10,000: {many / few:.2f} times"
    )
    return 0


def rides(folder, count, first_seed=0):
    failures = crossings = 0
    for seed in range(first_seed, first_seed + count):
        with Ride(_level(folder, random_herd_level(seed)), scenery=False) as ride:
            fault, crossed = herd_fault(ride)
        failures, crossings = failures + bool(fault), crossings + crossed
        if fault:
            print(f"seed {seed}: {fault}", flush=True)
    print(f"{count - failures} of {count} rides were sound, and a herd crossed the road in {crossings}")
    return 1 if failures else 0


def vigils(folder, count, first_seed=0):
    failures = 0
    for seed in range(first_seed, first_seed + count):
        with Ride(_level(folder, random_herd_level(seed, WILD_KINDS)), scenery=False) as ride:
            if fault := vigil_fault(ride, seed):
                failures += 1
                print(f"seed {seed}: {fault}", flush=True)
    print(f"{count - failures} of {count} waits were sound")
    return 1 if failures else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(
            {"cost": cost, "rides": rides, "vigils": vigils}[sys.argv[1]](temporary, *map(int, sys.argv[2:]))
        )

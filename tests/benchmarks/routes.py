"""Ride many random routes on autopilot: `python -m tests.benchmarks.routes 2000 [FIRST_SEED]`."""

import sys
import tempfile
from pathlib import Path

from game.level.loading import load_level
from game.ride import Ride
from tests.riding.routes import autopilot_fault, random_level


def main(count=2000, first_seed=0):
    failures = steps = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "route.toml"
        for seed in range(first_seed, first_seed + count):
            path.write_text(f"format = 1\n{random_level(seed)}", encoding="utf-8")
            with Ride(load_level(path), scenery=False) as ride:
                if fault := autopilot_fault(ride):
                    failures += 1
                    print(f"seed {seed}: {fault}", flush=True)
                steps += ride.now
    print(f"{count - failures:,} of {count:,} routes finished on the road, in {steps:,} steps")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

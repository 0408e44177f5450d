"""Ride random routes with traffic on autopilot: `python -m tests.benchmarks.traffic COUNT [FIRST_SEED]`."""

import sys
import tempfile
from pathlib import Path

from game.level.loading import load_level
from game.ride import Ride
from tests.riding.traffic import outlines, random_traffic_level, traffic_fault


def main(count, first_seed=0):
    failures = steps = busy = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "route.toml"
        for seed in range(first_seed, first_seed + count):
            path.write_text(random_traffic_level(seed), encoding="utf-8")
            with Ride(load_level(path), scenery=False) as ride:
                busy += len(outlines(ride)[0]) > 0
                if fault := traffic_fault(ride):
                    failures += 1
                    print(f"seed {seed}: {fault}", flush=True)
                steps += ride.now
    print(f"{count - failures:,} of {count:,} routes were finished with nothing touching, in {steps:,} steps")
    print(f"{busy:,} of them had room for vehicles at the start")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

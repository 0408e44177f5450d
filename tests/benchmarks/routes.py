"""Ride many random routes on autopilot: `python -m tests.benchmarks.routes flat|hilly COUNT [FIRST_SEED]`."""

import sys
import tempfile
from pathlib import Path

from game.level.loading import load_level
from game.ride import Ride
from tests.game.land.oracle import land_fault
from tests.riding.routes import autopilot_fault, random_hilly_level, random_level


def main(hilly, count, first_seed=0):
    failures = steps = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "route.toml"
        for seed in range(first_seed, first_seed + count):
            text = f"format = 2\n{random_hilly_level(seed)}" if hilly else f"format = 1\n{random_level(seed)}"
            path.write_text(text, encoding="utf-8")
            with Ride(load_level(path), scenery=hilly) as ride:
                if fault := (hilly and land_fault(ride)) or autopilot_fault(ride):
                    failures += 1
                    print(f"seed {seed}: {fault}", flush=True)
                steps += ride.now
    print(f"{count - failures:,} of {count:,} routes were sound and finished on the road, in {steps:,} steps")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] == "hilly", *map(int, sys.argv[2:])))

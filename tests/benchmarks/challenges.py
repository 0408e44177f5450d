"""Audit many honest rides, none of which may be refused: python -m tests.benchmarks.challenges [RIDES]."""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.level.loading import load_level
from game.support.errors import UserError
from game.timeline.control_log import PUT_BACK
from tests.game.challenges.rides import audit, wild_replay
from tests.riding.races import random_race_level

RIDES_A_LEVEL, STEPS = 6, 600
SHIPPED = "safari", "savanna", "circuit"


def levels(file):
    yield from map(load_level, SHIPPED)
    for seed in range(sys.maxsize):
        file.write_text(random_race_level(seed))
        yield load_level(file)


def main(rides=120):
    counts, seconds = Counter(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        each = levels(Path(folder, "level.toml"))
        for seed in range(rides):
            if not seed % RIDES_A_LEVEL:
                level = next(each)
            replay, began = wild_replay(level, 100 + seed, STEPS), time.process_time()
            try:
                audit(level, replay)
            except UserError as error:
                counts["refused"] += 1
                print(f"seed {seed}, {replay.handling}: {error}", flush=True)
            seconds += time.process_time() - began
            counts.update(
                {str(replay.handling): 1, "races": bool(replay.race), "steps": len(replay.controls)}
            )
            counts["put-backs"] += sum(bool(flags & PUT_BACK) for *_, flags in replay.controls)
    print(f"{rides} rides: {dict(counts)}; {1000 * seconds / counts['steps']:.2f} ms a step")
    sys.exit(bool(counts["refused"]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

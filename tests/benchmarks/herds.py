"""Roaming animals' figures: `python -m tests.benchmarks.herds cost`, or `... rarities`, or
`... rides COUNT [FIRST_SEED]`, or the same with `vigils`."""

import sys
import tempfile
import time
from pathlib import Path

import esper

from components.animals import Conduct, Doing
from components.photographer import RIDING, Stance
from components.ride import Bike, Hands
from components.scenery import Kind
from game.carry_over import start_at
from game.level.loading import load_level
from game.ride import Ride
from tests.riding.herds import WILD_KINDS, herd_fault, random_herd_level, vigil_fault
from tests.riding.players import keys

KILOMETRE = """[[segment]]
length = 1000
scenery = [{ kind = "zebra", along = 50, across = 40, every = 100, herd = 10, roam = 30 }]
"""
STEPS = 2800  # of 10 m/s, which is most of a kilometre
CUT, CROUCHED, AFOOT = Stance(cuts_engine=True), Stance(crouches=True), Stance(dismounts=True)
CAUSES = {
    "lion": (100, 1, RIDING, False),
    "gazelle": (92, 6000, RIDING, False),
    "ostrich": (382, 6000, CROUCHED, False),
    "giraffe": (545, 6000, CUT, False),
    "hippo": (557, 6000, RIDING, True),
    "elephant": (590, 15000, RIDING, False),
    "rhino": (690, 6000, AFOOT, False),
    "zebra": (1400, 6000, CUT, False),
    "flamingo": (3050, 6000, CUT, False),
}
"""Where on `reserve` to stop, at which step, in what stance, and whether to sound the horn."""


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


def _moments(level, distance, step, stance, seconds, honks=False):
    """Park there, and yield the kind and the second of each rare moment."""
    with Ride(level) as ride:
        start_at(ride, distance, step)
        for count in range(30 * seconds):
            ride.step(Hands(brake=1, horn=honks and 30 <= count < 36, stance=stance))
            with ride.world():
                begun = [
                    kind.name
                    for _, (kind, conduct) in esper.get_components(Kind, Conduct)
                    if conduct.doing is Doing.RARE and conduct.since == ride.now
                ]
            yield from ((name, count // 30) for name in begun)


def rarities(_):
    """On `reserve`: each kind's with its cause, at three moments; and any, with none."""
    level, missed = load_level("reserve"), 0
    for name, (distance, step, stance, honks) in CAUSES.items():
        waits = [
            next(
                (
                    at
                    for kind, at in _moments(level, distance, step + later, stance, 90, honks)
                    if kind == name
                ),
                None,
            )
            for later in (0, 333, 777)
        ]
        missed += waits.count(None)
        print(f"{name}: after {waits} s", flush=True)
    stops = range(200, 3700, 250)
    by_chance = [each for at in stops for each in _moments(level, at, 5000 + at, RIDING, 40)]
    print(f"{len(stops)} stops of 40 s, in the morning with the engine running, gave {by_chance}")
    return 1 if missed else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        run = {"cost": cost, "rarities": rarities, "rides": rides, "vigils": vigils}[sys.argv[1]]
        sys.exit(run(temporary, *map(int, sys.argv[2:])))

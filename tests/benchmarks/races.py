"""Racing: `python -m tests.benchmarks.races rides COUNT [FIRST_SEED]`, `... players` or `... cost`."""

import sys
import tempfile
from pathlib import Path

from game.api import open_ride
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from tests.riding.races import judge_race, random_race, random_race_level
from tests.riding.sport_players import CAREFUL, TUNED, ride_lap


def rides(count, first_seed=0):
    reports = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "race.toml"
        for seed in range(int(first_seed), int(first_seed) + int(count)):
            path.write_text(random_race_level(seed), encoding="utf-8")
            with random_race(load_level(path), seed) as ride:
                reports.append(report := judge_race(ride, is_parked=seed % 2 == 0))
            if report.fault or not report.passes:
                print(f"seed {seed}: {report.fault or 'no place changed'}", flush=True)
    sound, lively = sum(not each.fault for each in reports), sum(each.passes > 0 for each in reports)
    print(f"In {sound} of {len(reports)} races every rival finished, and no bike rode through anything")
    print(f"Places changed in {lively}, {sum(each.passes for each in reports):,} times in all")
    print(f"Rivals crashed or were put back {sum(each.incidents for each in reports)} times")
    return 0 if sound == lively == len(reports) else 1


def players(*names):
    faults = 0
    for name in names or shipped_levels():
        for who, player, strength in ("careful", CAREFUL, "easy"), ("tuned", TUNED, "hard"):
            with open_ride(name, rivals=7, strength=strength) as ride:
                ride_lap(ride, player)
                results = ride.results()
            place, own = next(each for each in enumerate(results, 1) if each[1]["is_player"])
            best = next(each for each in results if not each["is_player"])
            faults += (place == 1) != (strength == "easy")
            print(
                f"{name:8} {who} against {strength}: place {place} in {own['time']:.1f} s, with "
                f"{own['incidents']} incidents; the best rival took {best['time']:.1f} s",
                flush=True,
            )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit({"rides": rides, "players": players}[sys.argv[1]](*sys.argv[2:]))

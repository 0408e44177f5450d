"""Racing: `python -m tests.benchmarks.races rides COUNT [FIRST_SEED]`, `... players` or `... cost`."""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from components.draw_list import DrawList
from components.race import Race, Strength
from components.ride import Autopilot, Bike, Handling
from game.api import open_ride
from game.display.start import offscreen
from game.level.conditions import USUAL, Conditions
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.ride import Ride
from game.standings import standings_of
from game.tools.benchmark import next_frame
from tests.riding.races import judge_race, random_race, random_race_level
from tests.riding.sport_players import CAREFUL, TUNED, ride_lap

FRAMES = 300
LIVELY = 0.95  # of the races; on a short, narrow road with traffic, there may be no room to pass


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
    return 0 if sound == len(reports) and lively >= LIVELY * sound else 1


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


def _trailing(ride):
    """An autopilot that stays behind the last rival."""
    last = min((each for each in standings_of(ride) if each.rival), key=lambda each: each.distance)
    return Autopilot(top_speed=max(last.speed + (last.distance - ride.the(Bike).distance - 10) / 30, 0))


def _frame_and_step(ride, screen, rider):
    began = time.perf_counter(), time.process_time()
    ride.step(rider)
    stepped = time.process_time() - began[1]
    next_frame(ride, screen, {})
    return time.perf_counter() - began[0], time.process_time() - began[1], stepped


def cost(*names):
    """A ride alone and a race take turns, so that both get the same noise. The player trails the field."""
    for name in names or ("circuit", "pass", "coast"):
        with ExitStack() as stack:
            level, race = load_level(name), Conditions(race=Race(7, Strength.EASY))
            rides = [
                stack.enter_context(Ride(level, True, handling=Handling.SPORT, conditions=each))
                for each in (USUAL, race)
            ]
            screens = [stack.enter_context(offscreen(960, 600, samples=0)) for _ in rides]
            costs, seen = ([], []), []
            for _ in range(FRAMES):
                rider = _trailing(rides[1])
                for ride, screen, found in zip(rides, screens, costs, strict=True):
                    found.append(_frame_and_step(ride, screen, rider))
                seen.append(len(rides[1].the(DrawList).bikes))
        alone, raced = (1000 * np.median(each, axis=0) for each in costs)
        print(f"{name}, with {np.mean(seen):.1f} rivals in view:")
        for what, before, after in zip(("clock", "processor", "the step alone"), alone, raced, strict=True):
            print(f"  {what}: {after:.2f} ms against {before:.2f}: {after / before:.2f} times")
    return 0


if __name__ == "__main__":
    sys.exit({"rides": rides, "players": players, "cost": cost}[sys.argv[1]](*sys.argv[2:]))

"""Our frame beside its peers, and what each part of the look costs: `python -m tests.benchmarks.frames`.

The contestants take turns in short, shuffled rounds, so that a machine whose speed drifts is fair to all.
"""

import random
import time
from collections import defaultdict
from dataclasses import fields, replace
from statistics import fmean, median

import numpy as np

from components.level import Look
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride
from game.support.heap import settle_heap
from game.tools import benchmark
from game.tools.reports import survey
from tests.benchmarks.peers import HEIGHT, WIDTH, with_pygame, with_shapes

STEP, ROUNDS = 1529, 30
LOOK_FRAMES = 300


def following(level, leader):
    """A ride of another level, along the leader's very line."""
    ride = Ride(level)
    ride.restart(leader.history.controls(step) for step in range(leader.history.last))
    return ride


def with_more(level, placements):
    return replace(level, placements=level.placements + placements)


def tenfold(level):
    """Nine more of every thing that stands still, each within a few metres of the first."""
    dice = np.random.default_rng(1)
    return with_more(
        level,
        [
            placement._replace(
                along=placement.along + ahead, across=placement.across + np.copysign(out, placement.across)
            )
            for placement in level.placements
            for ahead, out in dice.uniform((-3, 0), (3, 6), (9, 2))
            if not {type(behaviour).__name__ for behaviour in placement.behaviours} - {"Beacon"}
        ],
    )


def out_of_sight(level, count):
    tree = next(placement for placement in level.placements if placement.kind.name == "conifer")
    places = np.random.default_rng(2).uniform((-20_000, 10_000), (20_000, 30_000), (count, 2))
    return with_more(
        level, [tree._replace(segment=0, along=along, across=across) for along, across in places]
    )


def kept(ride):
    return [row for row in survey(ride) if row["fate"] == "kept"]


def race(contestants):
    """The median milliseconds of each (name, function, frames a round)."""
    times, dice = defaultdict(list), random.Random(0)
    for _ in range(ROUNDS):
        for name, draw, frames in dice.sample(contestants, len(contestants)):
            draw()
            for _ in range(frames):
                began = time.perf_counter()
                built = draw()
                times[name].append(time.perf_counter() - began)
                if built:
                    times[f"{name}, building"].append(built)
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


def ours(ride, screen):
    def draw():
        timings = {}
        benchmark.next_frame(ride, screen, timings)
        return sum(timings.values())

    ride.frame()
    return draw


def ours_alone(ride, screen):
    def draw():
        ride.frame(show=screen.paint)

    return draw


def against_peers(safari, screen):
    level = safari.level
    usual, crowded, vast = (
        following(each, safari) for each in (level, tenfold(level), out_of_sight(level, 100_000))
    )
    for ride in (usual, crowded, vast):
        ride.seek(STEP)
    few, many, same = kept(usual), kept(crowded), kept(vast)
    assert len(same) == len(few)
    settle_heap()
    ms = race(
        [
            ("ours", ours(usual, screen), 15),
            ("ours, with no overlap", ours_alone(usual, screen), 15),
            ("ours with 100,000 out of sight", ours(vast, screen), 15),
            ("pygame-ce", with_pygame(few), 15),
            ("pyglet.shapes", with_shapes(few), 1),
            ("sky and grass alone", with_shapes([]), 5),
            ("ours, tenfold", ours(crowded, screen), 5),
            ("pygame-ce, tenfold", with_pygame(many), 3),
        ]
    )
    print(f"Step {STEP:,}: {len(few)} things, or {len(many):,} tenfold, on {screen.renderer}")
    for name, value in sorted(ms.items()):
        print(f"  {name:<44}{value:8.2f} ms")
    for top, bottom in (
        ("pyglet.shapes", "ours"),
        ("pyglet.shapes", "ours, with no overlap"),
        ("pygame-ce", "ours"),
        ("pygame-ce", "ours, with no overlap"),
        ("pygame-ce, tenfold", "ours, tenfold"),
        ("ours, tenfold", "ours"),
        ("pyglet.shapes", "ours, building"),
        ("ours with 100,000 out of sight, building", "ours, building"),
    ):
        print(f"  {top} / {bottom}: {ms[top] / ms[bottom]:.2f}")


def cost_of_look(safari, screen):
    plain = Look(**{field.name: False for field in fields(Look)})
    looks = {"nothing": plain, "everything": Look()}
    looks |= {field.name: replace(plain, **{field.name: True}) for field in fields(Look)}
    rides = {name: following(replace(safari.level, look=look), safari) for name, look in looks.items()}
    times = defaultdict(list)
    for step in benchmark.spread(safari, LOOK_FRAMES):
        for name, ride in random.Random(step).sample(list(rides.items()), len(rides)):
            ride.seek(step)
            times[name].append(_best_of_three(ours_alone(ride, screen)))
    base = fmean(times.pop("nothing"))
    print(f"The look, over {LOOK_FRAMES} frames of the ride, which take {1000 * base:.2f} ms with it all off")
    for name, seconds in sorted(times.items()):
        print(f"  {name:<14}{fmean(seconds) / base - 1:+6.0%}")


def _best_of_three(draw):
    times = []
    for _ in range(3):
        began = time.perf_counter()
        draw()
        times.append(time.perf_counter() - began)
    return min(times)


def main():
    with Ride(load_level("safari")) as safari, offscreen(WIDTH, HEIGHT, samples=0) as screen:
        ride = benchmark.measure(safari, screen, benchmark.spread(safari, 1000))
        print(
            f"The whole ride: median {ride['frame_ms']:.2f} ms, 99% {ride['frame_p99_ms']:.2f} ms, "
            f"{ride['draw_calls']} draw calls"
        )
        against_peers(safari, screen)
        cost_of_look(safari, screen)


if __name__ == "__main__":
    main()

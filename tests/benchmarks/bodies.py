"""What animals in view add to a frame: `python -m tests.benchmarks.bodies [SAMPLES]`.

A frame is timed as `bench` times it. Other programs disturb the processor's time, on all threads, less.
"""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import esper
import numpy as np

from components.frame import Sightings
from components.scenery import Kind
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride
from game.tools.benchmark import next_frame

KINDS = "zebra", "gazelle", "giraffe", "elephant", "ostrich", "lion"
COUNT, FRAMES = 60, 80
NEAREST, FURTHEST = 17.0, 150.0  # metres along the road
TREES = (
    '{ kind = "acacia", along = 20, across = 22, every = 35, both_sides = true }',
    '{ kind = "bush", along = 10, across = 12, every = 17, both_sides = true }',
)
LEVEL = """format = 3
sun = {{ time = "16:00", date = "03-21", latitude = 0 }}
{land}
[[segment]]
length = 1000
scenery = [{scenery}]
"""


def animals():
    """Spread evenly from near to far, and all within the view. Half of them roam."""
    for number, along in enumerate(np.linspace(NEAREST, FURTHEST, COUNT)):
        across = (-1) ** number * (6 + (0.5 * along - 8) * (number * 0.618 % 1))
        roam = ", roam = 6" * (number % 4 < 2)
        yield f'{{ kind = "{KINDS[number % 6]}", along = {along:.1f}, across = {across:.1f}{roam} }}'


def crowded(folder, land):
    path = Path(folder, "level.toml")
    path.write_text(LEVEL.format(land=land, scenery=",".join((*TREES, *animals()))), encoding="utf-8")
    return load_level(path)


def in_view(ride):
    ride.frame()
    return np.count_nonzero(ride.the(Sightings).things["has_body"])


def nearest_to_count(level):
    """The step at which about as many are in view."""
    with Ride(level) as ride:
        return min(
            range(0, ride.ride_lap(30_000), 60),
            key=lambda step: ride.seek(step) or abs(in_view(ride) - COUNT),
        )


def remove_animals(ride):
    with ride.world():
        for entity in [entity for entity, kind in esper.get_component(Kind) if kind.has_body]:
            esper.delete_entity(entity, immediate=True)


def cost(ride, screen):
    began = time.perf_counter(), time.process_time()
    next_frame(ride, screen)
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1])


def compare(name, level, step, samples):
    """The two take turns, so that both get the same noise."""
    with ExitStack() as stack:
        rides = [stack.enter_context(Ride(level)) for _ in range(2)]
        screens = [stack.enter_context(offscreen(960, 600, samples)) for _ in rides]
        for ride in rides:
            ride.seek(step)
        remove_animals(rides[1])
        counts = [in_view(ride) for ride in rides]
        costs = [[cost(*pair) for pair in zip(rides, screens, strict=True)] for _ in range(FRAMES)]
    print(f"{name}, {counts[0]} in view against {counts[1]}:")
    for clock, (full, bare) in zip(("frame", "processor"), np.median(costs, axis=0).T, strict=True):
        print(f"    {clock} {full:.1f} ms against {bare:.1f}: {full / bare:.2f} times")


if __name__ == "__main__":
    samples = int(sys.argv[1]) if len(sys.argv) > 1 else 4
    with tempfile.TemporaryDirectory() as temporary:
        compare("flat", crowded(temporary, ""), 20, samples)
        compare("hilly", crowded(temporary, "land.relief = 25"), 20, samples)
    for name in "reserve", "savanna", "safari":
        level = load_level(name)
        compare(name, level, nearest_to_count(level), samples)

"""What 60 animals in view add to a frame: `python -m tests.benchmarks.bodies [systems]`."""

import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import esper
import numpy as np

from components.frame import Sightings
from components.scenery import Kind
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride
from game.tools.benchmark import next_frame

KINDS = "zebra", "gazelle", "giraffe", "elephant", "ostrich", "lion"
COUNT, FRAMES, AT = 60, 120, 20
NEAREST, FURTHEST = 15.0, 150.0  # metres ahead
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
LANDS = {"flat": "", "hilly": "land.relief = 25"}


def animals(start, roam):
    """Spread evenly from near to far, and all within the view."""
    for number, along in enumerate(np.linspace(NEAREST, FURTHEST, COUNT)):
        across = (-1) ** number * (6 + (0.5 * along - 7) * (number * 0.618 % 1))
        yield f'{{ kind = "{KINDS[number % 6]}", along = {start + along:.1f}, across = {across:.1f}{roam} }}'


def in_view(ride):
    with ride.world():
        entities = ride.the(Sightings).things["entity"].tolist()
        return sum(esper.component_for_entity(each, Kind).has_body for each in entities)


def compare(name, folder, land, roam, shows_systems):
    """The two take turns, so that both get the same noise. The processor's time is that of every thread."""
    with ExitStack() as stack:
        screen, rides = stack.enter_context(offscreen(960, 600, samples=0)), []
        for scenery in TREES, (*TREES, *animals(2.0, roam)):
            (path := Path(folder, "level.toml")).write_text(
                LEVEL.format(land=land, scenery=",".join(scenery))
            )
            rides.append(stack.enter_context(Ride(load_level(path))))
            rides[-1].seek(AT)
            rides[-1].frame(*screen.size)
        screens = screen, stack.enter_context(offscreen(960, 600, samples=0))
        costs, systems = ([], []), (Counter(), Counter())
        for _ in range(FRAMES):
            for ride, own, found, summed in zip(rides, screens, costs, systems, strict=True):
                timings, began = {}, (time.perf_counter(), time.process_time())
                draw = next_frame(ride, own, timings)
                found.append((time.perf_counter() - began[0], time.process_time() - began[1]))
                summed.update(timings)
        (bare, bare_cpu), (full, full_cpu) = ([1000 * median(each) for each in zip(*own)] for own in costs)
        triangles = draw.bodies.table.surfaces.triangles(draw.bodies.variants)
        print(
            f"{name}: {in_view(rides[1])} in view, {triangles:,} triangles; {full:.1f} ms against {bare:.1f}: "
            f"{full / bare:.2f} times; of the processor, {full_cpu:.1f} against {bare_cpu:.1f}: {full_cpu / bare_cpu:.2f}"
        )
        for system, seconds in (systems[1] - systems[0]).most_common(8 * shows_systems):
            print(f"    {system}: {1000 * seconds / FRAMES:.2f} ms more")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for form, land in LANDS.items():
            for manner, roam in ("idle", ""), ("roaming", ", roam = 6"):
                compare(f"{form}, {manner}", temporary, land, roam, "systems" in sys.argv)

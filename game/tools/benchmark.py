"""Measure what a level's frames cost."""

import time
from collections import defaultdict
from collections.abc import Sequence
from statistics import median, median_low
from typing import TYPE_CHECKING, Any

import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, View
from components.values.spaces import MapPoints
from game.ride import Ride, Timings
from game.support.heap import settle_heap
from game.tools.soundtracks import Recorder
from systems.common.scenery_index import SceneryIndex
from systems.frame.sighting import Fate, fates

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen

LONGEST_RIDE = 30_000  # steps of a very long route that frames are spread over
WARM_UP = 5
TIMED_STEPS = 9  # before each frame


def spread(ride: Ride, frames: int) -> list[int]:
    last = ride.ride_lap(LONGEST_RIDE)
    return [last * (2 * frame + 1) // (2 * frames) for frame in range(frames)]


def step_milliseconds(ride: Ride, steps: Sequence[int]) -> float:
    """The median cost of the steps that lead up to those, on autopilot. It restarts the ride."""
    ride.restart()
    times = []
    for step in sorted({max(step - back, 0) for step in steps for back in range(1, TIMED_STEPS + 1)}):
        ride.seek(step)
        began = time.perf_counter()
        ride.step()
        times.append(time.perf_counter() - began)
    return round(1000 * median(times), 4)


def sound_milliseconds(ride: Ride, steps: Sequence[int]) -> float:
    """The median cost of working out and mixing the sound of the steps that lead up to those."""
    recorder, times = Recorder(ride), []
    for step in sorted({max(step - back, 0) for step in steps for back in range(TIMED_STEPS)}):
        ride.seek(step)
        began = time.perf_counter()
        recorder.sound_of_step()
        times.append(time.perf_counter() - began)
    return round(1000 * median(times), 4)


def warm_up(ride: Ride, screen: "Offscreen", steps: Sequence[int]) -> None:
    """Draw the pictures for those steps, which the window has another process draw."""
    for step in steps:
        ride.seek(step)
        screen.painter.prepare(ride.frame(*screen.size), *screen.size)
    ride.seek(steps[0])
    for _ in range(WARM_UP):
        screen.paint(ride.frame(*screen.size))
    settle_heap()


def next_frame(ride: Ride, screen: "Offscreen", timings: Timings | None = None) -> DrawList:
    """Paint the frame that was built last while building this one, as a window does at its fastest."""
    screen.start(ride.the(DrawList))
    draw = ride.frame(*screen.size, timings=timings)
    screen.finish()
    return draw


def things_kept(ride: Ride) -> int:
    """By the sighting tests, from the last frame's camera. They also keep what is off to the side."""
    camera = ride.the(Camera)
    with ride.world():
        things = ride.the(SceneryIndex).near(camera.place)
    feet = camera.sees(MapPoints(things["place"]))
    return int(things["sighted"][fates(things, feet, np.abs(feet), camera.focal) == Fate.KEPT].sum())


def ride_up_to(ride: Ride, screen: "Offscreen", step: int) -> None:
    """With the two frames before it. After a jump, all that lasts for a stretch of road is made anew."""
    for earlier in (step - 2, step - 1):
        ride.seek(max(earlier, 0))
        next_frame(ride, screen)
    ride.seek(step)


def measure(ride: Ride, screen: "Offscreen", steps: Sequence[int]) -> dict[str, Any]:
    """Build and draw the frame at each step. Times are milliseconds, and counts are medians."""
    warm_up(ride, screen, list(dict.fromkeys(steps)))
    samples: dict[str, list[float]] = defaultdict(list)
    systems: dict[str, list[float]] = defaultdict(list)
    for step in steps:
        ride_up_to(ride, screen, step)
        timings: dict[str, float] = {}
        began = time.perf_counter()
        draw = next_frame(ride, screen, timings)
        drawn = time.perf_counter()
        for name, value in {
            "build": sum(timings.values()),
            "frame": drawn - began,
            "things": things_kept(ride),
            "triangles": draw.triangles,
            "draw_calls": screen.painter.draw_calls,
        }.items():
            samples[name].append(value)
        for name, seconds in timings.items():
            systems[name].append(seconds)
    return {
        "frames": len(steps),
        "things": median_low(samples["things"]),
        "triangles": median_low(samples["triangles"]),
        "draw_calls": median_low(samples["draw_calls"]),
        "systems": {name: round(1000 * median(times), 4) for name, times in systems.items()},
        "build_ms": round(1000 * median(samples["build"]), 3),
        "frame_ms": round(1000 * median(samples["frame"]), 3),
        "frame_p99_ms": round(1000 * float(np.percentile(samples["frame"], 99)), 3),
        "step_ms": step_milliseconds(ride, steps),
        "sound_ms": sound_milliseconds(ride, steps),
        "slowest_step": steps[int(np.argmax(samples["frame"]))],
        "most_things": max(samples["things"]),
        "level_things": len(ride.level.placements),
        "size": list(screen.size),
        "samples": screen.samples,
        "quality": str(ride.the(View).quality),
        "renderer": screen.renderer,
    }


def describe(result: dict[str, Any]) -> str:
    by_cost = sorted(result["systems"].items(), key=lambda system: -system[1])
    frame_ms, (width, height) = result["frame_ms"], result["size"]
    return "\n".join(
        [
            f"{result['frames']} frames at {width}x{height} with {result['samples']} samples, at "
            f"{result['quality']} quality, in {result['draw_calls']} draw calls, on {result['renderer']}",
            f"{result['things']:,} of the level's {result['level_things']:,} things in sight (at the most "
            f"{result['most_things']:,}); {result['triangles']:,} triangles",
            "",
            *(f"  {name:<24}{ms:7.3f} ms" for name, ms in by_cost),
            "",
            f"{'Building':<26}{result['build_ms']:7.3f} ms",
            f"{'The whole frame':<26}{frame_ms:7.3f} ms, or {1000 / frame_ms:.0f} a second",
            f"{'99th percentile':<26}{result['frame_p99_ms']:7.3f} ms",
            f"{'A step':<26}{result['step_ms']:7.3f} ms",
            f"{'Its sound':<26}{result['sound_ms']:7.3f} ms",
            f"The slowest frame was at step {result['slowest_step']}",
        ]
    )

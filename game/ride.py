"""A ride with no window: step, seek, frame."""

import itertools
import sys
import time
from collections.abc import Iterable, MutableMapping
from contextlib import AbstractContextManager
from types import TracebackType
from typing import Self, TypeVar

import esper

from components.frame import DrawList, Ghost, View
from components.ride import Clock, Controls, Hands, Rider, Timing
from components.scenery import Haunting
from components.values.lens import HEIGHT, WIDTH
from components.values.spaces import Floats
from components.world import entered, the
from game.level.level import Level
from game.level.spawning import spawn, spawn_ghost
from game.support.heap import in_bulk
from game.timeline.history import MANUAL, PUT_BACK, History, restore, take_snapshot
from systems import schedule

T = TypeVar("T")
_numbers = itertools.count(1)


class Ride:
    """One ride of a level, in an esper world of its own. Close it, or use it in a `with`, to free that."""

    def __init__(self, level: Level, scenery: bool = True) -> None:
        """Without `scenery` it loads faster, and is good only for following the autopilot."""
        self.level = level
        self._world = f"ride {next(_numbers)}"
        with self.world():
            self.placements = spawn(level, scenery)
            self._clock, self._timing, self._hands, self._controls = (
                the(Clock),
                the(Timing),
                the(Hands),
                the(Controls),
            )
            self._start = take_snapshot()
        self.history = History(0, self._start)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        esper.delete_world(self._world)

    def world(self) -> AbstractContextManager[None]:
        """Inside this, esper's functions act on the ride's entities."""
        return entered(self._world)

    def the(self, component_type: type[T]) -> T:
        with self.world():
            return the(component_type)

    @property
    def now(self) -> int:
        return self._clock.step

    @property
    def over(self) -> bool:
        """The bike stands at the finish. A loop is never over."""
        return self._timing.laps > 0 and not self.level.road.route.loop

    def step(self, hands: Hands | None = None) -> None:
        """Ride one step: with the player's hands, or else on autopilot."""
        if not self.over:
            with self.world():
                ridden = (
                    hands is None and self.now < self.history.last and not self.history.controls(self.now)[2]
                )
                self._replay() if ridden else self._ride(hands or Hands())

    def seek(self, step: int) -> None:
        """Go to a step, as it was ridden so far and on autopilot beyond that, but not past the finish."""
        step = max(step, self.history.first)
        with self.world():
            snapshot_step, snapshot = self.history.latest_before(step)
            if not snapshot_step <= self.now <= step:
                restore(snapshot)
            while self.now < step and not self.over:
                self._follow()

    def ride_lap(self, most_steps: int = sys.maxsize) -> int:
        """Ride on to the end of the first lap, or for so many steps, and return the step reached."""
        with self.world():
            for _ in range(most_steps):
                if self._timing.laps:
                    break
                self._follow()
        return self.now

    def restart(self, controls: Iterable[tuple[float, float, int]] = ()) -> None:
        """Go back to the start, with these controls, or none, as what has been ridden."""
        self.history = History(0, self._start)
        for recorded in controls:
            self.history.append(*recorded)
        with self.world():
            restore(self._start)

    def set_ghost(self, trail: Floats | None) -> None:
        """Show a ghost that rides this trail, or none."""
        with self.world():
            the(Ghost).trail = trail
            if trail is not None and not esper.get_component(Haunting):
                spawn_ghost()

    def frame(
        self,
        width: int = WIDTH,
        height: int = HEIGHT,
        blend: float = 1.0,
        timings: MutableMapping[str, float] | None = None,
    ) -> DrawList:
        """The picture, good until the next call. `timings` is given each system's seconds."""
        with self.world(), in_bulk():
            esper.clear_dead_entities()
            view = the(View)
            view.width, view.height, view.blend = width, height, blend
            for system in schedule.FRAME:
                began = time.perf_counter()
                system.process()
                if timings is not None:
                    timings[type(system).__name__] = time.perf_counter() - began
            return the(DrawList)

    def _follow(self) -> None:
        if self.now < self.history.last:
            self._replay()
        else:
            self._ride(Hands())

    def _replay(self) -> None:
        controls = self._controls
        controls.lean, controls.acceleration, flags = self.history.controls(self.now)
        controls.manual, controls.put_back = bool(flags & MANUAL), bool(flags & PUT_BACK)
        self._hands.rider = Rider.RECORDING
        self._run_step()
        self.history.arrive(self.now)

    def _ride(self, hands: Hands) -> None:
        own = self._hands
        own.rider, own.put_back = hands.rider, hands.put_back
        own.steer, own.throttle, own.brake = hands.steer, hands.throttle, hands.brake
        self._run_step()
        self.history.record(self.now - 1, self._controls)
        self.history.arrive(self.now)

    def _run_step(self) -> None:
        esper.clear_dead_entities()
        for system in schedule.STEP:
            system.process()

"""Ride one step: seat each bike's rider, run the step's systems, and record the controls."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

import esper

from components.mods import NO_KEYS, Keys
from components.race import Rival
from components.ride import Autopilot, Clock, Controls, Hands, Racecraft, Replayed
from components.world import the
from game.timeline.snapshots import Snapshot
from game.timeline.timeline import Timeline
from systems import schedule
from systems.common.riders import seat

AUTOPILOT, RACECRAFT, REPLAYED = Autopilot(), Racecraft(), Replayed()


def _own_rider(bike: int) -> Autopilot | Racecraft:
    return RACECRAFT if esper.has_component(bike, Rival) else AUTOPILOT


class StepRunner:
    """Make it, and call it, inside the ride's world. `run_mods` ends each step, given the keys held."""

    def __init__(self, timeline: Timeline, run_mods: Callable[[Keys], None]) -> None:
        self._timeline, self._run_mods, self._clock = timeline, run_mods, the(Clock)
        self._last_begun = self._clock.step

    def ride(self, riders: Mapping[int, Hands | Autopilot], keys: Keys = NO_KEYS) -> None:
        """With those riders, by their bikes' entities. What had been ridden after this step is forgotten."""
        step, bikes, history = self._clock.step, esper.get_component(Controls), self._timeline.history
        for bike, _ in bikes:
            seat(bike, riders.get(bike) or _own_rider(bike))
        self._run(keys)
        history.branch(step)
        history.record_keys(step, keys)
        self._record(step, bikes)

    def replay(self) -> None:
        """As it was recorded. A bike that has joined since then is on autopilot."""
        step, unrecorded, history = self._clock.step, [], self._timeline.history
        for bike, controls in esper.get_component(Controls):
            if (log := history.logs.get(bike)) and log.covers(step):
                log.read(step, controls)
                seat(bike, REPLAYED)
            else:
                unrecorded.append((bike, controls))
                seat(bike, _own_rider(bike))
        self._run(history.keys_at(step))
        self._record(step, unrecorded)

    def go_on(self) -> None:
        """As it was recorded, if it was, and otherwise with no human."""
        if self._timeline.history.covers(self._clock.step):
            self.replay()
        else:
            self.ride({})

    def ride_unrecorded(self) -> None:
        """With no human, and leaving the History as it is."""
        for bike, _ in esper.get_component(Controls):
            seat(bike, _own_rider(bike))
        self._run(NO_KEYS)

    def go_back(self, snapshot: Snapshot) -> None:
        self._timeline.restore(snapshot)
        for system in schedule.AFTER_A_SEEK:
            system.process()

    @contextmanager
    def undoing_failure(self) -> Iterator[None]:
        """If a system raises, the ride goes back to before the step that it left half done."""
        self._last_begun = self._clock.step
        try:
            yield
        except BaseException:
            self._roll_back(min(self._last_begun, self._timeline.history.last))
            raise

    def _roll_back(self, step: int) -> None:
        _, snapshot = self._timeline.history.latest_before(step)
        self.go_back(snapshot)
        try:
            while self._clock.step < step:
                self.replay()
        except Exception:  # the system now fails at earlier steps too
            self.go_back(snapshot)

    def _run(self, keys: Keys) -> None:
        self._last_begun = self._clock.step
        for system in schedule.STEP:
            system.process()
        self._run_mods(keys)

    def _record(self, step: int, bikes: Iterable[tuple[int, Controls]]) -> None:
        for bike, controls in bikes:
            self._timeline.history.record(step, bike, controls)
        self._timeline.stepped()

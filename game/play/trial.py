"""The time trial: par, the best lap, and whether the lap being ridden can count."""

from array import array
from typing import NamedTuple

import numpy as np

from components.ride import Bike, Timing
from components.values.spaces import Floats
from game.level.level import Level
from game.play.recorded_pace import recorded_steps, recorded_trail
from game.play.records import Record, best_record, save_record
from game.ride import Ride
from game.support.errors import UserError

Splits = tuple[int, ...]


class Par:
    """The autopilot's splits. It rides a little at a time, since a whole lap takes it a second or more."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._ride: Ride | None = None
        self._laps: list[Splits] = []
        self._wanted = 1 + level.road.route.loop  # a flying lap is quicker than the first

    @property
    def is_known(self) -> bool:
        return len(self._laps) == self._wanted

    def of_lap(self, number: int) -> Splits | None:
        number = min(number, self._wanted - 1)
        return self._laps[number] if number < len(self._laps) else None

    def work(self, steps: int) -> None:
        ride = self._ride = self._ride or Ride(self._level, scenery=False)
        timing = ride.the(Timing)
        for _ in range(steps):
            if self.is_known:
                return
            ride.step()
            if timing.finished and timing.last_lap:
                self._laps.append(timing.last_lap.splits)

    def close(self) -> None:
        if self._ride:
            self._ride.close()


class Verdict(NamedTuple):
    """How a clean lap compared."""

    step: int
    splits: Splits
    best_before: Splits | None
    fault: str | None = None
    """Why a new best could not be saved."""

    @property
    def is_best(self) -> bool:
        return self.best_before is None or self.splits[-1] < self.best_before[-1]


class Trial:
    def __init__(self, level: Level, keeps_records: bool = True) -> None:
        self.par, self.keeps_records = Par(level), keeps_records
        self.verdict: Verdict | None = None
        self._level = level
        self._record = best_record(level.fingerprint)
        self._trail: array[float] | None = None

    @property
    def best(self) -> Splits | None:
        return tuple(self._record.splits) if self._record else None

    @property
    def ghost(self) -> Floats | None:
        """The one to beat: the level's recorded pace, until the player's best lap is as quick."""
        if self._record and self._record.steps <= recorded_steps(self._level):
            return np.array(self._record.trail)
        return recorded_trail(self._level)

    @property
    def is_clean(self) -> bool:
        """So far, this lap has had no rewind, no jump and no autopilot."""
        return self._trail is not None

    def verdict_on(self, timing: Timing) -> Verdict | None:
        """On the lap that ended last, unless that is no longer the one that was judged."""
        verdict, lap = self.verdict, timing.last_lap
        is_current = verdict and lap and (verdict.step, verdict.splits) == (timing.lap_start, lap.splits)
        return verdict if is_current else None

    def change_level(self, level: Level) -> None:
        """To a version that rides alike, though its recorded pace may differ."""
        self._level = level

    def start_lap(self, ride: Ride) -> None:
        self._trail = array("d") if self.keeps_records else None
        self._mark(ride, ride.the(Timing).laps)

    def spoil(self) -> None:
        self._trail = None

    def follow(self, ride: Ride) -> None:
        """Call after each step that is ridden anew."""
        timing = ride.the(Timing)
        lap = timing.last_lap if timing.finished else None
        if not (lap.manual if lap else timing.manual):
            self.spoil()
        self._mark(ride, timing.laps - timing.finished)
        if lap:
            self.verdict = self._judge(ride, lap.splits, self._trail) if self._trail else None
            self.start_lap(ride)

    def _mark(self, ride: Ride, laps: int) -> None:
        if self._trail is not None:
            bike = ride.the(Bike)
            into_lap = bike.distance - laps * self._level.road.route.length
            self._trail.extend((bike.place.real, bike.place.imag, bike.heading, bike.lean, into_lap))

    def _judge(self, ride: Ride, splits: Splits, trail: "array[float]") -> Verdict:
        verdict, level = Verdict(ride.now, splits, self.best), self._level
        if verdict.is_best:
            rows = np.array(trail).reshape(-1, 5).round(3).tolist()
            self._record = Record(
                level=level.name, fingerprint=level.fingerprint, splits=list(splits), trail=rows
            )
            ride.set_ghost(self.ghost)
            try:
                save_record(self._record)
            except UserError as error:
                return verdict._replace(fault=str(error))
        return verdict

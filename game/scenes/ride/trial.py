"""The time trial: the best laps, the ghost, and whether the lap being ridden can count."""

from array import array
from typing import Literal, NamedTuple

import numpy as np

from components.ride import Bike, Handling, Lap, Timing
from components.values.spaces import Floats
from game.challenges.reruns import Rerun
from game.level.level import Level
from game.medals import Medal, medal_for, medal_trail, medals_of
from game.profile.best_replays import save_best_replay
from game.profile.records import Record, best_medal, quickest, rank, records_of, save_record
from game.ride import Ride
from game.scenes.ride.ghosts import Ghost, ghosts_of
from game.scenes.ride.recorded_pace import recorded_steps, recorded_trail
from game.support.errors import UserError
from game.support.units import clock_time
from game.trails import trail_row

Splits = tuple[int, ...]
GhostChoice = Medal | Literal["best", "guest", "none"]


def ghost_name(choice: GhostChoice) -> str:
    return "Your best" if choice == "best" else choice.title()


class LapResult(NamedTuple):
    """How a clean lap compared."""

    step: int
    splits: Splits
    best_before: Splits | None
    medal: Medal | None = None
    fault: str | None = None
    """Why it could not be saved."""

    @property
    def is_best(self) -> bool:
        return self.best_before is None or self.splits[-1] < self.best_before[-1]


class Trial:
    def __init__(self, level: Level, keeps_records: bool = True, handling: Handling | None = None) -> None:
        self.keeps_records = keeps_records
        self.handling = handling or level.handling
        self.result: LapResult | None = None
        self.flying = False
        """The lap being ridden began at speed. It has a best, medal times and ghosts of its own."""
        self.choice: GhostChoice = "best"
        self._level = level
        self._guests: dict[bool, Ghost] = {}
        """The ghosts that the player asked for by name, by whether they ride flying laps."""
        self.records, self.remarks = records_of(level, self.handling)
        self._ghosts: dict[tuple[GhostChoice, bool], Ghost | None] = {}
        self._medal_times: dict[bool, dict[Medal, int]] = {}
        self._trail: array[float] | None = None

    @property
    def has_medals(self) -> bool:
        return self.handling is Handling.SPORT

    def medal_times(self, flying: bool) -> dict[Medal, int]:
        """In steps, the best first. Classic has none."""
        if self.has_medals and flying not in self._medal_times:
            times = medals_of(self._level, flying)
            self._medal_times[flying] = {each: times[each] for each in sorted(times, key=rank, reverse=True)}
        return self._medal_times.get(flying, {})

    def best_of(self, flying: bool) -> Splits | None:
        record = quickest(self.records, flying)
        return tuple(record.splits) if record else None

    @property
    def choices(self) -> list[GhostChoice]:
        choices: list[GhostChoice] = ["guest", "best"] if self._guests else ["best"]
        return [*choices, *reversed(self.medal_times(False)), "none"]

    def add_friend(self, name: str, run: Rerun, is_race: bool) -> None:
        """In a race their ghost rides every lap as they did."""
        if run.divergence:
            self.remarks.append(f"The ghost's replay {run.divergence}")
        name += " (autopilot)" if not run.is_by_hand else " (rewound)" * run.is_rewound
        whole = Ghost(name, run.trail, (run.steps,) if run.steps else (), is_person=True)
        by_lap = ghosts_of(name, run, self._level.road.route.length)
        self._guests = dict.fromkeys((False, True), whole) if is_race else by_lap

    def friend(self, flying: bool) -> Ghost | None:
        """If one has a time for such a lap."""
        guest = self._guests.get(flying)
        return guest if guest and guest.splits else None

    def add_own_lap(self, record: Record) -> None:
        self._guests[record.flying] = Ghost(f"Your {clock_time(record.steps)}", np.array(record.trail))

    @property
    def ghost(self) -> Ghost | None:
        if self.choice == "guest" and self.flying in self._guests:
            return self._guests[self.flying]
        key = self.choice, self.flying
        if key not in self._ghosts:
            self._ghosts[key] = self._find_ghost()
        return self._ghosts[key]

    @property
    def ghost_trail(self) -> Floats | None:
        return self.ghost.trail if self.ghost else None

    def _find_ghost(self) -> Ghost | None:
        if self.choice == "none":
            return None
        if medal := self.raced_medal:
            return Ghost(medal.title(), medal_trail(self._level, medal, self.flying))
        # The level's recorded pace is the one to beat, until the player's best lap is as quick.
        record = quickest(self.records, self.flying)
        if record and record.steps <= recorded_steps(self._level):
            return Ghost("Your best", np.array(record.trail))
        trail = recorded_trail(self._level)
        return None if trail is None else Ghost("Recorded", trail)

    @property
    def raced_medal(self) -> Medal | None:
        """The one whose ghost was chosen, or the nearest that this level has."""
        if not (isinstance(self.choice, Medal) and (times := self.medal_times(self.flying))):
            return None
        return self.choice if self.choice in times else Medal.GOLD

    @property
    def held_medal(self) -> Medal | None:
        return best_medal(self.records)

    @property
    def is_clean(self) -> bool:
        """So far, this lap has had no rewind, no jump and no autopilot."""
        return self._trail is not None

    def result_on(self, timing: Timing) -> LapResult | None:
        """On the lap that ended last, unless that is no longer the one that was judged."""
        result, lap = self.result, timing.last_lap
        is_current = result and lap and (result.step, result.splits) == (timing.lap_start, lap.splits)
        return result if is_current else None

    def change_level(self, level: Level) -> None:
        """To a version that rides alike, though its recorded pace may differ."""
        self._level = level
        self._ghosts.clear()
        self._medal_times.clear()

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
            self.result = self._judge(ride, lap, self._trail) if self._trail else None
            self.start_lap(ride)

    def _mark(self, ride: Ride, laps: int) -> None:
        if self._trail is not None:
            self._trail.extend(trail_row(ride.the(Bike), laps * self._level.road.route.length))

    def _judge(self, ride: Ride, lap: Lap, trail: "array[float]") -> LapResult:
        level, medal = self._level, medal_for(self._level, lap) if self.has_medals else None
        result = LapResult(ride.now, lap.splits, self.best_of(lap.flying), medal)
        held = best_medal(record for record in self.records if record.flying == lap.flying)
        if not result.is_best and rank(medal) <= rank(held):
            return result
        record = Record(
            level=level.name,
            fingerprint=level.ride_key(self.handling),
            handling=self.handling,
            flying=lap.flying,
            medal=medal,
            splits=list(lap.splits),
            trail=np.array(trail).reshape(-1, 5).round(3).tolist(),
        )
        self.records = [record, *(old for old in self.records if not record.beats(old))]
        self._ghosts.pop(("best", lap.flying), None)
        self._ghosts.pop(("guest", lap.flying), None)
        try:
            save_record(record, level)
            self._keep_replay(record, ride)
        except UserError as error:
            self.remarks.append(f"Not saved: {error}")
            return result._replace(fault=str(error))
        return result

    def _keep_replay(self, record: Record, ride: Ride) -> None:
        if ride.history.first:
            self.remarks.append("This best has a ghost but no replay, since the level was edited on the way")
        else:
            save_best_replay(record, ride)

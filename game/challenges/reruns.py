"""Ride a replay again, for its times and its trail. Nothing that its file says of those is trusted."""

from array import array
from pathlib import Path
from typing import NamedTuple

import esper
import numpy as np

from components.race import Racer, Rival
from components.ride import Bike, Controls, Lap, Timing
from components.values.spaces import Floats
from game.challenges.limits import BikeState, fault_in
from game.level.level import Level
from game.ride import Ride
from game.support.chore import Stepwise
from game.support.errors import UserError
from game.support.units import clock_time
from game.timeline.replay import Replay, divergence
from game.trails import trail_row


class Rerun(NamedTuple):
    laps: list[Lap]
    trail: Floats
    """Of the whole ride, with rows as in a Record's."""
    steps: int | None
    """Its race's time, or its first lap's. None if it stops short."""
    divergence: str | None
    is_rewound: bool
    """Before its last finish."""

    @property
    def is_by_hand(self) -> bool:
        return all(lap.manual for lap in self.laps)

    @property
    def summary(self) -> str:
        if self.steps is None:
            return "it stops before the finish"
        flying = [lap.splits[-1] for lap in self.laps if lap.flying]
        words = clock_time(self.steps) + (
            f", with a flying lap of {clock_time(min(flying))}" if flying else ""
        )
        return words + ", on autopilot" * (not self.is_by_hand) + ", with a rewind" * self.is_rewound


def _step_fault(ride: Ride) -> str | None:
    """Ride one step, and say what any bike did in it that none could."""
    with ride.world():
        is_loop = ride.level.road.route.loop
        riding = (bike for bike, timing in esper.get_component(Timing) if is_loop or not timing.laps)
        before = {bike: BikeState.of(bike) for bike in riding}
    ride.seek(ride.now + 1)
    with ride.world():
        for bike, state in before.items():
            racer, rival = esper.try_component(bike, Racer), esper.try_component(bike, Rival)
            controls = esper.component_for_entity(bike, Controls)
            if fault := fault_in(state, controls, racer.shelter if racer else 0.0):
                return f"{rival.name}'s bike {fault}" if rival else f"the bike {fault}"
    return None


def ride_again(level: Level, replay: Replay, audited: Path | None = None) -> Stepwise[Rerun]:
    """If it is `audited`, as that file, it raises a UserError unless bikes could have ridden it so."""
    race, laps, last = replay.conditions.race, list[Lap](), len(replay.controls)
    wanted = race.laps if race.rivals and level.road.route.loop else 1
    with Ride(level, handling=replay.handling, conditions=replay.conditions) as ride:
        ride.restart(replay.controls)
        bike, timing = ride.the(Bike), ride.the(Timing)
        trail = array("d", trail_row(bike))
        while (step := ride.now) < last and not (ride.over or (race.rivals and len(laps) == wanted)):
            if not audited:
                ride.seek(step + 1)
            elif fault := _step_fault(ride):
                rules, when = replay.conditions.rules.number, f"{clock_time(step)} (step {step})"
                raise UserError(f"{audited}: no bike could ride this under rules {rules}: at {when} {fault}")
            elif words := divergence(ride):
                raise UserError(f"{audited}: this ride {words}")
            trail.extend(trail_row(bike))
            if timing.finished and timing.last_lap:
                laps.append(timing.last_lap)
            yield step / last
        steps = sum(lap.splits[-1] for lap in laps[:wanted]) if len(laps) >= wanted else None
        is_rewound = any(step < timing.lap_start for step in ride.history.rewinds)
        return Rerun(laps, np.array(trail).reshape(-1, 5), steps, divergence(ride), is_rewound)

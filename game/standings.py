"""The order of a race, with its gaps: as it stands, and as it will end."""

import itertools
import math
from bisect import bisect_left
from typing import NamedTuple

import esper

from components.level import Road
from components.race import PLAYER_NAME, Race, Racer, Rival
from components.ride import Bike, Clock, Incidents, Timing
from components.values.livery import Livery
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from game.ride import Ride
from game.timeline.snapshots import Snapshot
from systems.common.racers import livery_of

STUCK_AFTER, HEADWAY = 180 * STEPS_PER_SECOND, 30.0  # steps in which someone has to gain so many metres


class Standing(NamedTuple):
    entity: int
    rival: Rival | None
    """None for the player."""
    distance: float
    place: complex
    speed: float
    incidents: int
    steps: int | None
    """The race's time, once finished."""
    gap: float
    """Steps since the leader was where this one is, or crossed the line."""
    interval: float
    """The same for the one just ahead."""
    livery: Livery

    @property
    def name(self) -> str:
        return self.rival.name if self.rival else PLAYER_NAME


def _passed_at(racer: Racer, bike: Bike, distance: float) -> float:
    """The step at which it had come that far."""
    step, reached = float(the(Clock).step), bike.distance
    if racer.finished_at is not None:
        route = the(Road).route
        step, reached = racer.finished_at, route.length * (the(Race).laps if route.loop else 1)
    second = math.ceil(step) // STEPS_PER_SECOND
    distances = [*racer.distances, max([reached, *racer.distances[-1:]])]
    steps = [*(STEPS_PER_SECOND * (second - back) for back in reversed(range(len(racer.distances)))), step]
    if not (after := bisect_left(distances, distance, hi=len(distances) - 1)):
        return step - min((reached - distance) / (bike.speed or 1e-9), step)  # behind its slot on the grid
    share = (distance - distances[after - 1]) / (distances[after] - distances[after - 1] or 1)
    return steps[after - 1] + min(share, 1) * (steps[after] - steps[after - 1])


def _gap(ahead: tuple[Racer, Bike], racer: Racer, bike: Bike) -> float:
    if racer.finished_at is not None:
        return math.ceil(racer.finished_at) - math.ceil(ahead[0].finished_at or 0)
    return max(the(Clock).step - _passed_at(*ahead, bike.distance), 0.0) if ahead[1] is not bike else 0.0


def _standings() -> list[Standing]:
    racers = sorted(
        esper.get_components(Racer, Bike),
        key=lambda each: (each[1][0].finished_at or math.inf, -each[1][1].distance, each[0]),
    )
    return [
        Standing(
            entity,
            esper.try_component(entity, Rival),
            bike.distance,
            bike.place,
            bike.speed,
            esper.component_for_entity(entity, Incidents).count,
            None if racer.finished_at is None else math.ceil(racer.finished_at),
            _gap(racers[0][1], racer, bike),
            _gap(racers[max(number - 1, 0)][1], racer, bike),
            livery_of(entity),
        )
        for number, (entity, (racer, bike)) in enumerate(racers)
    ]


def standings_of(ride: Ride) -> list[Standing]:
    """The leader first. With no race, it is the player alone."""
    with ride.world():
        if found := _standings():
            return found
        livery = livery_of(ride.player)
    bike, timing = ride.the(Bike), ride.the(Timing)
    steps = timing.last_lap.splits[-1] if timing.last_lap else None
    incidents = ride.the(Incidents).count
    return [
        Standing(ride.player, None, bike.distance, bike.place, bike.speed, incidents, steps, 0.0, 0.0, livery)
    ]


def position_of(entity: int, standings: list[Standing]) -> int:
    """From 1."""
    return [each.entity for each in standings].index(entity) + 1


class RunOut:
    """Rides the race on from where it is, out of sight, until all are home. The ride is left as it was."""

    def __init__(self, ride: Ride) -> None:
        self._ride = ride
        self._reached: Snapshot | None = None
        self.standings = standings_of(ride)
        """As far as it has got."""
        self._furthest = {each.entity: each.distance for each in self.standings}
        self._idle = 0

    @property
    def is_done(self) -> bool:
        """A road that is shut leaves riders with no time."""
        is_race = bool(self._ride.conditions.race.rivals)
        return not is_race or self._idle > STUCK_AFTER or all(each.steps for each in self.standings)

    def work(self, steps: float = math.inf) -> None:
        """Ride about so many more steps of it, or all."""
        ridden = itertools.count()

        def goes_on() -> bool:
            if (number := next(ridden)) % STEPS_PER_SECOND or not number:
                return True
            self._note(_standings())
            return number < steps and not self.is_done

        if not self.is_done:
            self._reached = self._ride.ride_aside(self._reached, goes_on)

    def _note(self, standings: list[Standing]) -> None:
        self.standings, self._idle = standings, self._idle + STEPS_PER_SECOND
        for each in standings:
            if not each.steps and each.distance > self._furthest[each.entity] + HEADWAY:
                self._furthest[each.entity], self._idle = each.distance, 0

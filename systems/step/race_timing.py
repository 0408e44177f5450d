"""Time each racer's finish, and keep where each has been, for the gaps between them.

Reads Bike, Clock, LastStep, Race, Road and Timing; writes Racer.
"""

import esper

from components.level import Road
from components.race import Race, Racer
from components.ride import Bike, Clock, LastStep, Timing
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the


def keep_distances(racers: list[tuple[Racer, Bike]]) -> None:
    """Those that every racer has passed are forgotten."""
    out = [(racer, bike) for racer, bike in racers if racer.finished_at is None]
    hindmost = min((bike.distance for _, bike in out), default=0.0)
    for racer, bike in out:
        racer.distances.append(max([bike.distance, *racer.distances[-1:]]))
        while len(racer.distances) > 1 and racer.distances[1] <= hindmost:
            del racer.distances[0]


class TimeRace(esper.Processor):
    def process(self) -> None:
        if not (racers := esper.get_components(Racer, Bike, Timing, LastStep)):
            return
        step, route = the(Clock).step, the(Road).route
        laps = the(Race).laps if route.loop else 1
        if step % STEPS_PER_SECOND == 0:
            keep_distances([(racer, bike) for _, (racer, bike, _, _) in racers])
        for _, (racer, bike, timing, last) in racers:
            if bike.speed:
                racer.moved_at = step
            if racer.finished_at is None and timing.laps >= laps:
                share = (laps * route.length - last.distance) / (racer.speed or 1)
                racer.finished_at = step - 1 + clamp(share, 1e-6, 1)
            elif racer.finished_at is None:
                racer.speed = bike.speed

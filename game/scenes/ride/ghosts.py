"""The ghosts that can be raced, and the gap to one."""

from array import array
from collections.abc import Sequence

import numpy as np

from components.ride import Bike, Timing
from components.values.spaces import Floats
from game.ride import Ride
from game.timeline.history import Recorded


class Ghost:
    def __init__(self, name: str, trail: Floats) -> None:
        self.name, self.trail = name, trail
        self._furthest = np.maximum.accumulate(trail[:, 4])

    def gap(self, steps: float, into_lap: float) -> float | None:
        """How many steps later than the ghost the rider got this far. None if the ghost never did."""
        after = int(self._furthest.searchsorted(into_lap))
        if after == len(self._furthest):
            return None
        if not after:
            return steps
        near, far = self._furthest[after - 1 : after + 1].tolist()
        return float(steps - (after - (far - into_lap) / (far - near)))


def lap_steps(ride: Ride) -> int:
    """Since the lap began. At the finish it stays at the ride's time."""
    return ride.now - (0 if ride.over else ride.the(Timing).lap_start)


def trail_row(ride: Ride, laps: int) -> tuple[float, ...]:
    bike = ride.the(Bike)
    into_lap = bike.distance - laps * ride.level.road.route.length
    return bike.place.real, bike.place.imag, bike.heading, bike.lean, into_lap


def trails_of_replay(ride: Ride, controls: Sequence[Recorded]) -> dict[bool, Floats]:
    """By whether they are flying: its first lap, as far as that goes, and the quickest of the rest."""
    laps = []
    ride.restart(controls)
    timing, trail = ride.the(Timing), array("d", trail_row(ride, 0))
    while ride.now < len(controls) and not ride.over:
        ride.seek(ride.now + 1)
        trail.extend(trail_row(ride, timing.laps - timing.finished))
        if timing.finished:
            laps.append(trail)
            trail = array("d", trail_row(ride, timing.laps))
    first, *later = (np.array(each).reshape(-1, 5) for each in laps or [trail])
    return {False: first, True: min(later, key=len)} if later else {False: first}

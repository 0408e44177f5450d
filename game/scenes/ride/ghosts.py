"""The ghosts that can be raced, and the gap to one."""

import numpy as np

from components.ride import Timing
from components.values.spaces import Floats
from game.challenges.reruns import Rerun
from game.ride import Ride
from game.scenery.lettering import missing_letters


class Ghost:
    def __init__(
        self, name: str, trail: Floats, splits: tuple[int, ...] = (), is_person: bool = False
    ) -> None:
        """A friend's has the `splits` that a result is set against."""
        self.name, self.trail, self.splits = name, trail, splits
        self.name_in_a_sentence = name if is_person else name.lower()
        self.tag = name if is_person and any(map(str.isalnum, name)) and not missing_letters(name) else ""
        """What hangs over it. A plate has only the game's own font."""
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


def ghosts_of(name: str, run: Rerun, lap_length: float) -> dict[bool, Ghost]:
    """By whether they are flying: its first lap, as far as that goes, and the quickest of the rest."""
    ghosts, start = [], 0
    for number, lap in enumerate(run.laps):
        trail = run.trail[start : (start := start + lap.splits[-1]) + 1] - (0, 0, 0, 0, number * lap_length)
        ghosts.append(Ghost(name, trail, lap.splits, is_person=True))
    first, *later = ghosts or [Ghost(name, run.trail, is_person=True)]
    return {False: first, True: min(later, key=lambda each: len(each.trail))} if later else {False: first}

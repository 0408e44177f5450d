"""What the systems that move herds by rules 1 share."""

from collections.abc import Iterator

import esper
import numpy as np

from components.animals import Doing, Herd, Herds
from components.roaming import Mood, Roaming
from components.values.habitat import Going, Habitat, Walks
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.spaces import Points
from components.world import the

WALK_RATE, RUN_RATE = 0.85, 2.4  # cycles a second
WALK_SPEEDS, RUN_SPEEDS = (0.4, 1.8), (3.0, 13.0)  # metres a second
SHORTEST_WALK = 0.5  # metres; for less, it would only twitch


def awake_herds() -> Iterator[tuple[Herd, Mood]]:
    """In the level's order, which a rewind does not change."""
    every = the(Herds).every
    for _, mood in sorted(esper.get_component(Mood)) if every else ():
        yield every[mood.herd], mood


def states_of(herd: Herd) -> list[Roaming]:
    """A member that a program has deleted gets a stand-in."""
    return [
        (esper.entity_exists(entity) and esper.try_component(entity, Roaming)) or Roaming(start, start, False)
        for entity, start in zip(herd.members, herd.starts.tolist(), strict=True)
    ]


def places_of(states: list[Roaming]) -> Points:
    return np.array([state.place for state in states])


def pace_of(herd: Herd, gait: Doing) -> float:
    """Metres a step. The young keep up."""
    if gait is Doing.RUNNING:
        return clamp(herd.species.run_stride * herd.height * RUN_RATE, *RUN_SPEEDS) / STEPS_PER_SECOND
    return clamp(herd.species.walk_stride * herd.height * WALK_RATE, *WALK_SPEEDS) / STEPS_PER_SECOND


def ways_to(herd: Herd, places: Points, targets: Points) -> Walks:
    """As far toward those as each may go. There can be several rows of targets, with one for each member."""
    offsets = targets - herd.homes
    targets = herd.homes + offsets * np.minimum(1, (herd.roam - 1e-6) / np.maximum(np.abs(offsets), 1e-9))
    starts = np.broadcast_to(places, targets.shape).ravel()
    ends, stopped_by = the(Habitat).walks(
        starts, targets.ravel(), herd.girth, (Going.WATER if herd.afloat else Going.OPEN,)
    )
    return Walks(ends.reshape(targets.shape), stopped_by.reshape(targets.shape))


def send(state: Roaming, target: complex, gait: Doing, pace: float, sets_off: int) -> None:
    state.target = target if abs(target - state.place) > SHORTEST_WALK else state.place
    state.gait, state.pace, state.sets_off, state.then = gait, pace, sets_off, None


def arrival(states: list[Roaming]) -> int:
    """About the step by which they will all be there."""
    return max(each.sets_off + int(abs(each.target - each.place) / (each.pace or 1)) for each in states)

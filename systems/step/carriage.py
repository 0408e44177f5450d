"""Keep what each solid animal did lately, and ease its head after its gaze.

Reads Clock and Conduct; writes Carriage.
"""

import esper

from components.animals import Conduct, Doing
from components.motion import LONGEST_ONSET, Carriage, Poise
from components.ride import Clock
from components.values.numbers import clamp
from components.world import the

QUICKNESS = 0.3  # the share of the way that it goes in a step
FASTEST = 0.09, 0.12, 0.03  # of each of a Poise's fields, in a step
NEAR_ENOUGH = 1e-3
RUNWAY = 1.2  # metres; lower than this, a bird runs as it flies, to take off or to land


def eased(now: float, wanted: float, most: float) -> float:
    gap = wanted - now
    return wanted if abs(gap) < NEAR_ENOUGH else now + clamp(QUICKNESS * gap, -most, most)


def start(carriage: Carriage, conduct: Conduct) -> None:
    carriage.acts = (conduct.before, conduct.since - LONGEST_ONSET), (conduct.doing, conduct.since)
    carriage.poise = Poise(conduct.attention, conduct.gaze, conduct.sunk)


def remember(carriage: Carriage, doing: Doing, since: int) -> None:
    """An act is forgotten once the one after it has fully taken over."""
    acts = carriage.acts
    while len(acts) > 1 and since - acts[1][1] > LONGEST_ONSET:
        acts = acts[1:]
    carriage.acts = *acts, (doing, since)


class FollowConduct(esper.Processor):
    def process(self) -> None:
        for _, (conduct, carriage) in esper.get_components(Conduct, Carriage):
            if not carriage.acts:
                start(carriage, conduct)
            latest, since = carriage.acts[-1]
            is_on_runway = conduct.doing is Doing.FLYING and conduct.rise < RUNWAY
            doing = Doing.RUNNING if is_on_runway else conduct.doing
            if doing is not latest:
                remember(carriage, doing, conduct.since if conduct.since > since else the(Clock).step)
            poise = carriage.last_poise = carriage.poise
            gaze = conduct.gaze if conduct.attention or poise.attention else 0.0
            if poise != (wanted := (conduct.attention, gaze, conduct.sunk)):
                carriage.poise = Poise(*map(eased, poise, wanted, FASTEST))

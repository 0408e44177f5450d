"""Keep what each solid animal did lately, and ease its head after its gaze.

Reads Conduct; writes Carriage.
"""

import esper

from components.animals import Conduct
from components.motion import LONGEST_ONSET, Carriage, Look
from components.values.numbers import clamp

QUICKNESS = 0.3  # the share of the way that it goes in a step
FASTEST = 0.09, 0.12, 0.03  # of each of a Look's fields, in a step
NEAR_ENOUGH = 1e-3


def eased(now: float, wanted: float, most: float) -> float:
    gap = wanted - now
    return wanted if abs(gap) < NEAR_ENOUGH else now + clamp(QUICKNESS * gap, -most, most)


def remember(carriage: Carriage, conduct: Conduct) -> None:
    """An act is forgotten once the one after it has fully taken over."""
    acts = carriage.acts or ((conduct.before, conduct.since - LONGEST_ONSET),)
    while len(acts) > 1 and conduct.since - acts[1][1] > LONGEST_ONSET:
        acts = acts[1:]
    carriage.acts = *acts, (conduct.doing, conduct.since)


class FollowConduct(esper.Processor):
    def process(self) -> None:
        for _, (conduct, carriage) in esper.get_components(Conduct, Carriage):
            if not carriage.acts:
                carriage.look = Look(conduct.attention, conduct.gaze, conduct.sunk)
            if not carriage.acts or carriage.acts[-1][0] is not conduct.doing:
                remember(carriage, conduct)
            look = carriage.last_look = carriage.look
            gaze = conduct.gaze if conduct.attention or look.attention else 0.0
            if look != (wanted := (conduct.attention, gaze, conduct.sunk)):
                carriage.look = Look(*map(eased, look, wanted, FASTEST))

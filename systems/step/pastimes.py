"""Give each animal that is not going anywhere something to do where it stands.

Reads Clock, Habitat and Physique; writes Conduct and Errand.
"""

import esper

from components.animals import Conduct, Doing
from components.ride import Clock
from components.values.chance import hashed
from components.wildlife import Errand, Physique
from components.world import the
from systems.common.beasts import DOWN, Beast, beast_of, is_wading, take_up

SPELLS = 90, 200  # steps: at least, and up to this many more
DRAWN_OUT = {Doing.GRAZING: 1.6, Doing.SIFTING: 1.4, Doing.SUBMERGED: 1.5, Doing.GROOMING: 0.6}
DRAWN_OUT |= dict.fromkeys(DOWN, 3.0)
LOCKED = 0.7  # metres between two that spar, beyond their rooms


def choose(beast: Beast, step: int) -> None:
    entity, physique, errand, _ = beast
    habits = physique.habits
    choices = habits.afloat if habits.afloat and (physique.afloat or is_wading(beast)) else habits.pastimes
    errand.then = choices[int(hashed(41, entity, step) * len(choices))]
    spell = SPELLS[0] + SPELLS[1] * hashed(42, entity, step)
    errand.until, errand.partner = step + int(spell * DRAWN_OUT.get(errand.then, 1)), None


def has_rival(beast: Beast) -> bool:
    """One that has come to spar waits until the other stands before it."""
    rival = beast_of(beast.errand.partner or 0)
    if not rival or rival.errand.is_underway or rival.errand.partner != beast.entity:
        return False
    return abs(rival.place - beast.place) < rival.physique.room + beast.physique.room + LOCKED


class PassTime(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, (physique, errand, conduct) in esper.get_components(Physique, Errand, Conduct):
            if errand.is_underway:
                continue
            if step >= errand.until:
                choose(Beast(entity, physique, errand, conduct), step)
            if errand.partner and not has_rival(Beast(entity, physique, errand, conduct)):
                take_up(conduct, Doing.STANDING, step)
            elif conduct.doing is not errand.then:
                take_up(conduct, errand.then, step)

"""Give each animal that is not going anywhere something to do where it stands.

Reads Clock, Habitat and Physique; writes Conduct and Errand.
"""

import esper

from components.animals import Conduct, Doing
from components.ride import Clock
from components.values.chance import hashed
from components.wildlife import Errand, Physique
from components.world import the
from systems.common.awake_animals import DOWN, AwakeAnimal, animal_of, take_up
from systems.common.errands import is_wading

SPELLS = 90, 200  # steps: at least, and up to this many more
# Times as long, for these.
DRAWN_OUT = {Doing.GRAZING: 1.6, Doing.SIFTING: 1.4, Doing.SUBMERGED: 1.5, Doing.GROOMING: 0.6}
DRAWN_OUT |= dict.fromkeys(DOWN, 3.0)
LOCKED = 0.7  # metres between two that spar, beyond their rooms


def choose(animal: AwakeAnimal, step: int) -> None:
    entity, physique, errand, _ = animal
    habits = physique.habits
    choices = habits.afloat if habits.afloat and (physique.afloat or is_wading(animal)) else habits.pastimes
    errand.then = choices[int(hashed(41, entity, step) * len(choices))]
    spell = SPELLS[0] + SPELLS[1] * hashed(42, entity, step)
    errand.until, errand.partner = step + int(spell * DRAWN_OUT.get(errand.then, 1)), None


def has_opponent(animal: AwakeAnimal) -> bool:
    """One that has come to spar waits until the other stands before it."""
    opponent = animal_of(animal.errand.partner or 0)
    if not opponent or opponent.errand.is_underway or opponent.errand.partner != animal.entity:
        return False
    return abs(opponent.place - animal.place) < opponent.physique.room + animal.physique.room + LOCKED


class PassTime(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, (physique, errand, conduct) in esper.get_components(Physique, Errand, Conduct):
            if errand.is_underway:
                continue
            if step >= errand.until:
                choose(AwakeAnimal(entity, physique, errand, conduct), step)
            if errand.partner and not has_opponent(AwakeAnimal(entity, physique, errand, conduct)):
                take_up(conduct, Doing.STANDING, step)
            elif conduct.doing is not errand.then:
                take_up(conduct, errand.then, step)

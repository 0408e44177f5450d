"""While the player lingers, have a hunter stalk the nearest prey and rush it. It never catches one.

Reads Bike, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique, Player and Vigil; writes Agenda,
Errand and Hunt.
"""

import esper
import numpy as np

from components.animals import Doing, Herd, Herds
from components.ride import Clock
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import Agenda, Hunt, Intent
from components.world import the
from systems.common.awake_animals import AwakeAnimal, agendas, animal_of, animals_of, is_hunter
from systems.common.errands import on_arrival, send
from systems.common.lingering import is_lingered_by
from systems.common.predators import HUNTING_RANGE, is_prey
from systems.common.spots import reachable

EVERY, LOOKS_EVERY = 10, 90  # steps between a hunter's changes of aim, and between looks for prey
SEES = 80.0  # metres within which it picks a quarry
GETS_WITHIN = 22.0  # metres; it picks none that it could get no nearer to
RUSHES_FROM, PULLS_UP = 17.0, 6.0  # metres from its quarry at which the chase begins, and ends
RUN_UP = 12.0  # metres; it also rushes when it can stalk only this much further
CREEPING = 1.15  # times its walk
LONGEST_STALK, LONGEST_CHASE, REST = (seconds * STEPS_PER_SECOND for seconds in (70, 5, 120))
APPROACHES = np.exp(1j * np.radians((0, 7, -7, 15, -15, 25, -25, 40, -40)))[:, None]


def _range_of(herd: Herd) -> float:
    return max(herd.roam, HUNTING_RANGE)


def approach(herd: Herd, hunter: AwakeAnimal, quarry: AwakeAnimal) -> complex:
    """The nearest that it can get. It leaves the road alone, and runs along it after prey on the far side."""
    targets = hunter.place + (quarry.place - hunter.place) * APPROACHES
    ends = reachable([hunter], targets, _range_of(herd))[:, 0]
    return complex(ends[np.abs(ends - quarry.place).argmin()])


def is_hungry(herd: Herd, agenda: Agenda, step: int) -> bool:
    return is_hunter(herd) and not agenda.is_committed and step > agenda.hunted_at + REST


def begin(herd: Herd, agenda: Agenda, step: int) -> None:
    """A female hunts, if there is one."""
    hunters = animals_of(herd)
    prey = [animal for other, _ in agendas() if is_prey(other) for animal in animals_of(other)]
    able = [each for each in hunters if not each.is_young]
    if not (prey and able) or any(each.errand.then is Doing.RARE for each in hunters):
        return
    hunter = min(able, key=lambda each: (each.is_male, min(abs(other.place - each.place) for other in prey)))
    prey.sort(key=lambda each: abs(each.place - hunter.place))
    for quarry in prey[:12:4]:  # a few will do, since finding a way is slow
        is_in_sight = abs(quarry.place - hunter.place) < SEES
        if is_in_sight and abs(approach(herd, hunter, quarry) - quarry.place) < GETS_WITHIN:
            esper.add_component(hunter.entity, Hunt(agenda.herd, quarry.entity, step))
            agenda.intent = Intent.HUNT
            return


def pursue(herd: Herd, hunter: AwakeAnimal, quarry: AwakeAnimal, hunt: Hunt, step: int) -> bool:
    """Whether the hunt goes on."""
    end, gap = approach(herd, hunter, quarry), abs(quarry.place - hunter.place)
    if not hunt.is_chasing:
        is_seen = quarry.conduct.doing is Doing.RUNNING
        has_crept = step - hunt.since > 3 * STEPS_PER_SECOND
        is_close = gap < RUSHES_FROM or (abs(end - hunter.place) < RUN_UP and gap < GETS_WITHIN + RUN_UP)
        if step - hunt.since > LONGEST_STALK or (is_seen and not is_close):
            return False
        if not (is_close and has_crept):
            send(hunter, end, _range_of(herd), step, Doing.STALKING, CREEPING)
            return True
        hunt.is_chasing, hunt.since = True, step
    send(hunter, end, _range_of(herd), step, Doing.CHASING)
    return step - hunt.since < LONGEST_CHASE and gap > PULLS_UP + hunter.physique.room + quarry.physique.room


def give_up(herd: Herd, hunter: AwakeAnimal, step: int) -> None:
    """It pulls up, and watches them go. Its herd's next walk takes it home."""
    esper.remove_component(hunter.entity, Hunt)
    send(hunter, None, _range_of(herd), step, hunter.errand.gait)
    on_arrival(hunter, Doing.STANDING, 5 * STEPS_PER_SECOND)


class HuntPrey(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % EVERY:
            return
        hunting = set()
        for entity, hunt in list(esper.get_component(Hunt)):
            herd, hunter, quarry = the(Herds).every[hunt.herd], animal_of(entity), animal_of(hunt.quarry)
            if hunter and quarry and pursue(herd, hunter, quarry, hunt, step):
                hunting.add(hunt.herd)
            elif hunter:
                give_up(herd, hunter, step)
        for herd, agenda in agendas():
            if agenda.intent is Intent.HUNT and agenda.herd not in hunting:
                agenda.intent, agenda.hunted_at, agenda.until = Intent.LIVE, step, step + 6 * STEPS_PER_SECOND
            elif step % LOOKS_EVERY == 0 and is_hungry(herd, agenda, step) and is_lingered_by(herd):
                begin(herd, agenda, step)

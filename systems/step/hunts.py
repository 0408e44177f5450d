"""While the player lingers, have a lion stalk the nearest prey and rush it. It never catches one.

Reads Bike, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique, Player and Vigil; writes Agenda,
Errand and Hunt.
"""

import esper
import numpy as np

from components.animals import Doing, Herd, Herds
from components.ride import Clock
from components.values.body import BodyForm
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import Agenda, Hunt, Intent
from components.world import the
from systems.common.beasts import Beast, agendas, beast_of, beasts_of, is_hunter, nearest, send, then
from systems.common.lingering import is_lingered_by
from systems.common.predators import HUNTING_RANGE, is_prey
from systems.common.spots import reachable

EVERY, LOOKS_EVERY = 10, 90  # steps between a hunter's changes of aim, and between looks for prey
SEES, GETS_WITHIN = 80.0, 22.0  # metres: to its quarry, and from where it could get to
RUSHES_FROM, RUN_UP, PULLS_UP = 17.0, 12.0, 6.0  # metres from it; from the end of its way; and short of it
CREEPING = 1.15  # times its walk
LONGEST_STALK, LONGEST_CHASE, REST = (seconds * STEPS_PER_SECOND for seconds in (70, 5, 120))
APPROACHES = np.exp(1j * np.radians((0, 7, -7, 15, -15, 25, -25, 40, -40)))[:, None]


def _range_of(herd: Herd) -> float:
    return max(herd.roam, HUNTING_RANGE)


def approach(herd: Herd, lion: Beast, quarry: Beast) -> complex:
    """The nearest that it can get. It leaves the road alone, and runs along it after prey on the far side."""
    ends = reachable([lion], lion.place + (quarry.place - lion.place) * APPROACHES, _range_of(herd))[:, 0]
    return complex(ends[np.abs(ends - quarry.place).argmin()])


def is_hungry(herd: Herd, agenda: Agenda, step: int) -> bool:
    return is_hunter(herd) and not agenda.is_committed and step > agenda.hunted_at + REST


def begin(herd: Herd, agenda: Agenda, step: int) -> None:
    """A lioness hunts, if there is one."""
    pride = beasts_of(herd)
    prey = [beast for other, _ in agendas() if is_prey(other) for beast in beasts_of(other)]
    able = [each for each in pride if not each.is_young]
    if not (prey and able) or any(each.errand.then is Doing.RARE for each in pride):
        return
    lion = min(
        able,
        key=lambda each: (
            each.physique.form is BodyForm.MALE,
            abs(nearest(prey, each.place).place - each.place),
        ),
    )
    prey.sort(key=lambda each: abs(each.place - lion.place))
    for quarry in prey[:12:4]:
        if (
            abs(quarry.place - lion.place) < SEES
            and abs(approach(herd, lion, quarry) - quarry.place) < GETS_WITHIN
        ):
            esper.add_component(lion.entity, Hunt(agenda.herd, quarry.entity, step))
            agenda.intent = Intent.HUNT
            return


def pursue(herd: Herd, lion: Beast, quarry: Beast, hunt: Hunt, step: int) -> bool:
    """Whether the hunt goes on."""
    end, gap = approach(herd, lion, quarry), abs(quarry.place - lion.place)
    if not hunt.is_chasing:
        is_seen = quarry.conduct.doing is Doing.RUNNING
        has_crept = step - hunt.since > 3 * STEPS_PER_SECOND
        is_close = gap < RUSHES_FROM or (abs(end - lion.place) < RUN_UP and gap < GETS_WITHIN + RUN_UP)
        if step - hunt.since > LONGEST_STALK or (is_seen and not is_close):
            return False
        if not (is_close and has_crept):
            send(lion, end, _range_of(herd), step, Doing.STALKING, CREEPING)
            return True
        hunt.is_chasing, hunt.since = True, step
    send(lion, end, _range_of(herd), step, Doing.CHASING)
    return step - hunt.since < LONGEST_CHASE and gap > PULLS_UP + lion.physique.room + quarry.physique.room


def give_up(herd: Herd, lion: Beast, step: int) -> None:
    """It pulls up, and watches them go. Its pride's next walk takes it home."""
    esper.remove_component(lion.entity, Hunt)
    send(lion, None, _range_of(herd), step, lion.errand.gait)
    then(lion, Doing.STANDING, 5 * STEPS_PER_SECOND)


class HuntPrey(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % EVERY:
            return
        hunting = set()
        for entity, hunt in list(esper.get_component(Hunt)):
            herd, lion, quarry = the(Herds).every[hunt.herd], beast_of(entity), beast_of(hunt.quarry)
            if lion and quarry and pursue(herd, lion, quarry, hunt, step):
                hunting.add(hunt.herd)
            elif lion:
                give_up(herd, lion, step)
        for herd, agenda in agendas():
            if agenda.intent is Intent.HUNT and agenda.herd not in hunting:
                agenda.intent, agenda.hunted_at, agenda.until = Intent.LIVE, step, step + 6 * STEPS_PER_SECOND
            elif step % LOOKS_EVERY == 0 and is_hungry(herd, agenda, step) and is_lingered_by(herd):
                begin(herd, agenda, step)

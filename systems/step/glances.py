"""Turn animals' heads to what has put them on their guard, and to people who come near.

Reads Agenda, Bike, Clock, Controls, Herds, Photographer, Physique and Vigil; writes Conduct and Errand.
"""

import cmath

import esper

from components.animals import Conduct, Cue, Doing, Herd
from components.ride import Clock
from components.values.chance import hashed
from components.values.numbers import clamp, toward
from components.wildlife import Agenda, Errand, Vigil
from components.world import the
from systems.common.activities import gaze_toward
from systems.common.awake_animals import AwakeAnimal, agendas, animals_of
from systems.common.herds import WIDEST
from systems.common.idling import attention_at
from systems.common.presence import Presence, presences

EVERY = 8  # steps between looks round
FURTHEST = 70.0  # metres from which one that looks about picks out a person
USED_TO = 240  # steps for which a person has to keep still before they are no longer news
LIFT, SWIVEL = 0.08, 0.09  # each step: of its attention, and radians of its gaze
UNOBTRUSIVE = 2.0  # times as near as a crouching or silent person can come unnoticed
# What it does not look up from.
ABSORBED = frozenset(Doing) - {
    *(Doing.STANDING, Doing.GRAZING, Doing.LOOKING, Doing.LYING, Doing.GROOMING),
    *(Doing.ROOTING, Doing.SIFTING, Doing.SWIMMING, Doing.SHIELDING),
}


def place_to_watch(
    animal: AwakeAnimal, agenda: Agenda, person: Presence, is_news: bool, step: int
) -> complex | None:
    doing, gap = animal.conduct.doing, abs(person.place - animal.place)
    if doing in ABSORBED:
        return None
    if step < agenda.wary_until:
        return agenda.threat
    if doing is Doing.LOOKING:
        aside = animal.conduct.heading + 2 * hashed(51, animal.entity, animal.conduct.since) - 1
        return person.place if gap < FURTHEST else animal.place + cmath.rect(50, aside)
    is_unobtrusive = person.is_crouched or (person.is_engine_cut and not person.is_afoot)
    apparent_gap = gap * (UNOBTRUSIVE if is_unobtrusive else 1)
    return person.place if is_news and attention_at(animal.entity, apparent_gap) > 0.5 else None


def look_round(herd: Herd, agenda: Agenda, people: list[Presence], step: int) -> None:
    person = min(people, key=lambda each: abs(each.place - herd.home))
    if abs(person.place - herd.home) > FURTHEST + WIDEST + herd.roam and step % (6 * EVERY):
        return
    is_news = person.speed > 0.01 or the(Vigil).held.get(Cue.STILLNESS, 0) < USED_TO
    for animal in animals_of(herd):
        animal.errand.watches = place_to_watch(animal, agenda, person, is_news, step)


class TurnHeads(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % EVERY == 0 and (awake := agendas()):
            people = presences()
            for herd, agenda in awake:
                look_round(herd, agenda, people, step)
        for _, (errand, conduct) in esper.get_components(Errand, Conduct):
            if errand.watches is not None:
                conduct.attention = toward(conduct.attention, 1.0, LIFT)
                wanted = gaze_toward(errand.watches - errand.place, conduct.heading)
                conduct.gaze += clamp((wanted - conduct.gaze) / 4, -SWIVEL, SWIVEL)
            elif conduct.attention:
                conduct.attention = toward(conduct.attention, 0.0, LIFT)

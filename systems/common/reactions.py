"""What a frightened herd does: it bolts, flies, dives, walks off or shields its young."""

import cmath
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.animals import Doing, Herd, Temper
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import Agenda, Fright, Intent
from systems.common.awake_animals import AwakeAnimal, middle_of
from systems.common.errands import EITHER, is_wading, on_arrival, send
from systems.common.predators import FLEEING_RANGE
from systems.common.spots import Claims, bathing_spot, places_of, reachable, shores

RUN, STROLL = 45.0, 8.0  # metres that a herd bolts, and walks off
SWERVES = np.exp(1j * np.radians((0, 35, -35, 70, -70, 105, -105)))[:, None]
REACTION = 0.35  # steps later for each metre further from the threat than the nearest
RECOVERY = 200  # about the steps that it waits after a fright, before it does anything else
GUARD = 210  # steps for which it shields its young, or hides in the water


class Threat(NamedTuple):
    fright: Fright
    place: complex


def flee(herd: Herd, animals: list[AwakeAnimal], threat: Threat, step: int) -> int:
    """All go one way, but in terror each mother takes her own. Returns when they will have stopped."""
    is_running, places = threat.fright > Fright.UNEASE, places_of(animals)
    roam = max(herd.roam, FLEEING_RANGE) if threat.fright is Fright.TERROR else herd.roam
    away = cmath.rect(RUN if is_running else STROLL, cmath.phase(middle_of(animals) - threat.place))
    veers = np.array([hashed(21, each.physique.mother, step) - 0.5 for each in animals])
    fans = np.exp(1j * veers * (2.0 if threat.fright is Fright.TERROR else 0.3))
    ends = reachable(animals, places + away * SWERVES * fans, roam)
    merits = np.abs(ends - threat.place) + 0.5 * np.abs(ends - places)
    if threat.fright is Fright.TERROR:
        order = (3 * np.abs(np.angle(SWERVES)) - merits / 3).argsort(axis=0, kind="stable")
        ends = np.take_along_axis(ends, order, axis=0)
    else:
        ends = ends[(-merits.sum(axis=1)).argsort(kind="stable")][:3]
    claims, gaps, stops = Claims(middle_of(animals)), np.abs(places - threat.place), step
    claims.release(animals)
    for animal, spots, gap in zip(animals, ends.T.tolist(), (gaps - gaps.min()).tolist(), strict=True):
        spot, haste = claims.take(animal, spots), 0.9 + 0.2 * hashed(22, animal.physique.mother, step)
        gait = Doing.RUNNING if is_running and not herd.afloat else Doing.WALKING
        target = spots[0] if spot is None else spot
        stops = max(stops, send(animal, target, roam, step + 2 + int(REACTION * gap), gait, haste))
        on_arrival(animal, Doing.LOOKING, 3 * STEPS_PER_SECOND)
    return stops


def plunge(herd: Herd, animals: list[AwakeAnimal], threat: Threat, step: int) -> int:
    """Into the nearest water, where no hunter follows. Any that has none in reach runs."""
    claims, roam, stops = Claims(middle_of(animals)), max(herd.roam, FLEEING_RANGE), step
    stranded = []
    for animal, edges in zip(animals, shores(replace(herd, roam=roam), animals), strict=True):
        found = bathing_spot(animal, edges, roam, claims)
        if found or is_wading(animal):
            sets_off = step + 2 + int(8 * hashed(24, animal.entity, step))
            target = found.place if found else None
            stops = max(stops, send(animal, target, roam, sets_off, Doing.RUNNING, goings=EITHER))
            on_arrival(animal, Doing.BATHING, 2 * GUARD, threat.place)
        else:
            stranded.append(animal)
    return max(stops, flee(herd, stranded, threat, step)) if stranded else stops


def dive(herd: Herd, animals: list[AwakeAnimal], step: int) -> int:
    for animal in animals:
        send(animal, None, herd.roam, step + int(20 * hashed(24, animal.entity, step)))
        on_arrival(animal, Doing.SUBMERGED, GUARD + int(GUARD * hashed(25, animal.entity, step)))
    return step + GUARD


def shield(herd: Herd, animals: list[AwakeAnimal], threat: complex, step: int) -> int:
    """Each mother faces it, and her calf hurries behind her."""
    claims, mothers = Claims(middle_of(animals)), {each.entity: each for each in animals if not each.is_young}
    for calf in animals:
        if not (calf.is_young and (mother := mothers.get(calf.physique.mother))):
            continue
        apart = mother.physique.room + calf.physique.room + 0.25
        behind = mother.place + cmath.rect(apart, cmath.phase(mother.place - threat)) * SWERVES[:5, 0]
        is_hidden = abs(calf.place - behind[0]) < apart * 0.8
        spots = [] if is_hidden else reachable([calf], behind[:, None], herd.roam)[:, 0].tolist()
        send(calf, claims.take(calf, spots), herd.roam, step, haste=1.7)
        on_arrival(calf, Doing.LOOKING, GUARD, threat)
        if mother.errand.then is not Doing.RARE:
            send(mother, None, herd.roam, step)
            on_arrival(mother, Doing.SHIELDING, GUARD, threat)
    return step + GUARD


def react(herd: Herd, agenda: Agenda, animals: list[AwakeAnimal], threat: Threat, step: int) -> None:
    habits = herd.habits
    if threat.fright is Fright.UNEASE:
        animals = [each for each in animals if each.errand.then is not Doing.RARE] or animals
    if herd.species.temper is Temper.BOLD:
        stops = shield(herd, animals, threat.place, step)
    elif herd.afloat and Doing.SUBMERGED in habits.afloat:
        stops = dive(herd, animals, step)
    elif habits.bolts_to_water and (threat.fright > Fright.UNEASE or any(map(is_wading, animals))):
        stops = plunge(herd, animals, threat, step)
    else:
        stops = flee(herd, animals, threat, step)
    agenda.threat, agenda.wary_until = threat.place, stops + STEPS_PER_SECOND
    agenda.until = agenda.wary_until + int(RECOVERY * (0.3 + hashed(23, herd.leader, step)))
    agenda.fright, agenda.intent = threat.fright, Intent.FLEE
    if threat.fright > Fright.UNEASE:
        agenda.bolted_at = step
        agenda.intent = Intent.TAKE_OFF if Doing.FLYING in habits.ventures else Intent.FLEE

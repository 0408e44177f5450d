"""What a frightened herd does: it bolts, flies, dives, walks off or shields its young."""

import cmath
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.animals import Doing, Herd, Temper
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import Agenda, Fright, Intent
from systems.common.beasts import (
    EITHER,
    Beast,
    is_wading,
    middle_of,
    send,
    then,
)
from systems.common.predators import FLEEING_RANGE
from systems.common.spots import Claims, bathing_spot, places_of, reachable, shores

RUN, STROLL = 45.0, 8.0  # metres
SWERVES = np.exp(1j * np.radians((0, 35, -35, 70, -70, 105, -105)))[:, None]
REACTION = 0.35  # steps later for each metre further from the threat than the nearest
RECOVERY, GUARD = 200, 210  # steps


class Threat(NamedTuple):
    fright: Fright
    place: complex


def flee(herd: Herd, beasts: list[Beast], threat: Threat, step: int) -> int:
    """All the same way, but that in terror each mother takes her own. Returns when they will have stopped."""
    is_running, places = threat.fright > Fright.UNEASE, places_of(beasts)
    roam = max(herd.roam, FLEEING_RANGE) if threat.fright is Fright.TERROR else herd.roam
    away = cmath.rect(RUN if is_running else STROLL, cmath.phase(middle_of(beasts) - threat.place))
    whims = np.array([hashed(21, each.physique.mother, step) - 0.5 for each in beasts])
    fans = np.exp(1j * whims * (2.0 if threat.fright is Fright.TERROR else 0.3))
    ends = reachable(beasts, places + away * SWERVES * fans, roam)
    merits = np.abs(ends - threat.place) + 0.5 * np.abs(ends - places)
    if threat.fright is Fright.TERROR:
        order = (3 * np.abs(np.angle(SWERVES)) - merits / 3).argsort(axis=0, kind="stable")
        ends = np.take_along_axis(ends, order, axis=0)
    else:
        ends = ends[(-merits.sum(axis=1)).argsort(kind="stable")][:3]
    claims, gaps, stops = Claims(middle_of(beasts)), np.abs(places - threat.place), step
    claims.give_up(beasts)
    for beast, spots, gap in zip(beasts, ends.T.tolist(), (gaps - gaps.min()).tolist(), strict=True):
        spot, haste = claims.take(beast, spots), 0.9 + 0.2 * hashed(22, beast.physique.mother, step)
        gait = Doing.RUNNING if is_running and not herd.afloat else Doing.WALKING
        target = spots[0] if spot is None else spot
        stops = max(stops, send(beast, target, roam, step + 2 + int(REACTION * gap), gait, haste))
        then(beast, Doing.LOOKING, 3 * STEPS_PER_SECOND)
    return stops


def plunge(herd: Herd, beasts: list[Beast], threat: Threat, step: int) -> int:
    """Into the nearest water, where no hunter follows. Any that has none in reach runs."""
    claims, roam, stops = Claims(middle_of(beasts)), max(herd.roam, FLEEING_RANGE), step
    stranded = []
    for beast, edges in zip(beasts, shores(replace(herd, roam=roam), beasts), strict=True):
        found = bathing_spot(beast, edges, roam, claims)
        if found or is_wading(beast):
            sets_off = step + 2 + int(8 * hashed(24, beast.entity, step))
            stops = max(stops, send(beast, found and found[0], roam, sets_off, Doing.RUNNING, goings=EITHER))
            then(beast, Doing.BATHING, 2 * GUARD, threat.place)
        else:
            stranded.append(beast)
    return max(stops, flee(herd, stranded, threat, step)) if stranded else stops


def dive(herd: Herd, beasts: list[Beast], step: int) -> int:
    for beast in beasts:
        send(beast, None, herd.roam, step + int(20 * hashed(24, beast.entity, step)))
        then(beast, Doing.SUBMERGED, GUARD + int(GUARD * hashed(25, beast.entity, step)))
    return step + GUARD


def shield(herd: Herd, beasts: list[Beast], threat: complex, step: int) -> int:
    """Each mother faces it, and her calf hurries behind her."""
    claims, mothers = Claims(middle_of(beasts)), {each.entity: each for each in beasts if not each.is_young}
    for calf in beasts:
        if not (calf.is_young and (mother := mothers.get(calf.physique.mother))):
            continue
        apart = mother.physique.room + calf.physique.room + 0.25
        behind = mother.place + cmath.rect(apart, cmath.phase(mother.place - threat)) * SWERVES[:5, 0]
        is_hidden = abs(calf.place - behind[0]) < apart * 0.8
        spots = [] if is_hidden else reachable([calf], behind[:, None], herd.roam)[:, 0].tolist()
        send(calf, claims.take(calf, spots), herd.roam, step, haste=1.7)
        then(calf, Doing.LOOKING, GUARD, threat)
        if mother.errand.then is not Doing.RARE:
            send(mother, None, herd.roam, step)
            then(mother, Doing.SHIELDING, GUARD, threat)
    return step + GUARD


def react(herd: Herd, agenda: Agenda, beasts: list[Beast], threat: Threat, step: int) -> None:
    habits = herd.habits
    if threat.fright is Fright.UNEASE:
        beasts = [each for each in beasts if each.errand.then is not Doing.RARE] or beasts
    if herd.species.temper is Temper.BOLD:
        stops = shield(herd, beasts, threat.place, step)
    elif herd.afloat and Doing.SUBMERGED in habits.afloat:
        stops = dive(herd, beasts, step)
    elif habits.bolts_to_water and (threat.fright > Fright.UNEASE or any(map(is_wading, beasts))):
        stops = plunge(herd, beasts, threat, step)
    else:
        stops = flee(herd, beasts, threat, step)
    agenda.regards, agenda.wary_until = threat.place, stops + STEPS_PER_SECOND
    agenda.until = agenda.wary_until + int(RECOVERY * (0.3 + hashed(23, herd.members[0], step)))
    agenda.fright, agenda.intent = threat.fright, Intent.FLEE
    if threat.fright > Fright.UNEASE:
        agenda.bolted_at = step
        agenda.intent = Intent.TAKE_OFF if Doing.FLYING in habits.ventures else Intent.FLEE

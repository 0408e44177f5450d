"""Frighten herds by speed, noise, people and lions. They bolt, fly, dive, walk off or shield their young.

Reads Assigned, Bike, Bolted, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique and Road;
writes Agenda and Errand.
"""

import cmath
from dataclasses import replace
from typing import NamedTuple

import esper
import numpy as np

from components.animals import PLAIN_HABITS, Doing, Herd, Temper
from components.assignment import Assigned, Bolted
from components.herd_life import Agenda, Fright, Intent
from components.ride import Clock, Controls
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.values.weather import Weather
from components.world import the
from systems.common.beasts import (
    EITHER,
    Beast,
    agendas,
    beasts_of,
    is_hunter,
    is_wading,
    middle_of,
    send,
    then,
    weather_over,
)
from systems.common.herds import WIDEST
from systems.common.nerves import noticed_within
from systems.common.presence import Presence, presences
from systems.common.spots import Claims, bathing_spot, places_of, reachable, shores
from systems.common.wariness import FLEEING_RANGE, KEEPS_OFF, lions

EVERY = 4  # steps between looks, unless a horn sounds
# The speed in m/s that it puts up with, and how many metres sooner it bolts for each m/s more.
NERVES = {Temper.SHY: (6.5, 4.0), Temper.CALM: (12.0, 0.8), Temper.BOLD: (3.0, 4.0)}
HORN = {Temper.SHY: 80.0, Temper.CALM: 25.0, Temper.BOLD: 50.0}  # metres
TOO_CLOSE = {Temper.SHY: 5.0, Temper.CALM: 2.5, Temper.BOLD: 5.0}  # metres, from one on a bike or crouched
UPRIGHT = 2.4  # times as far, from one who stands on two legs
FURTHEST, CHASED_WITHIN = 110.0, 32.0  # metres
COASTING, MUFFLED = 0.5, 0.35  # of those distances: with the engine cut; and less for each whole fall
SPREADS, SPREADS_AFTER = 70.0, 14  # metres, and steps
RUN, STROLL, FOR_GOOD = 45.0, 8.0, 80.0  # metres
SWERVES = np.exp(1j * np.radians((0, 35, -35, 70, -70, 105, -105)))[:, None]
REACTION = 0.35  # steps later for each metre further from the threat than the nearest
RECOVERY, GUARD = 200, 210  # steps


class Threat(NamedTuple):
    fright: Fright
    place: complex


def alarms_within(person: Presence, temper: Temper, weather: Weather) -> float:
    """Rain and snow muffle a bike, and fog hides it."""
    bearable, touchiness = NERVES[temper]
    by_speed = min(touchiness * (person.speed * STEPS_PER_SECOND - bearable), FURTHEST, weather.fog / 2)
    heard = max(by_speed * (COASTING if person.is_engine_cut else 1), person.horn * HORN[temper])
    return heard * (1 - MUFFLED * min(weather.rain + weather.snow, 1))


def _least_gap(herd: Herd, place: complex) -> float:
    """None of them can be nearer to there than this."""
    return float(abs(place - herd.homes.item(0))) - WIDEST - max(herd.roam, FLEEING_RANGE)


def too_close_to(herd: Herd, person: Presence) -> float:
    temper, is_upright = herd.species.temper, person.is_afoot and not person.is_crouched
    if temper is Temper.BOLD and not (person.is_afoot or person.speed):
        return 0.0
    return herd.girth + TOO_CLOSE[temper] * (UPRIGHT if is_upright else 1)


def threats_of_person(herd: Herd, person: Presence) -> list[Threat]:
    alarming = alarms_within(person, herd.species.temper, weather_over(herd))
    too_close = too_close_to(herd, person)
    if _least_gap(herd, person.place) > max(alarming, too_close):
        return []
    gap = min(abs(each.place - person.place) for each in beasts_of(herd))
    fright = Fright.ALARM if gap < alarming else Fright.UNEASE if gap < too_close else None
    return [Threat(fright, person.place)] if fright else []


def threats_of_lion(herd: Herd, lion: Beast) -> list[Threat]:
    """One that stalks is not seen."""
    doing = lion.conduct.doing
    if (
        _least_gap(herd, lion.place) > CHASED_WITHIN
        or doing is Doing.STALKING
        or herd.afloat
        or is_hunter(herd)
    ):
        return []
    gap = min(abs(each.place - lion.place) for each in beasts_of(herd))
    if doing is Doing.CHASING and gap < CHASED_WITHIN:
        return [Threat(Fright.TERROR, lion.place)]
    return [Threat(Fright.UNEASE, lion.place)] if gap < KEEPS_OFF else []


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
    habits = herd.species.habits or PLAIN_HABITS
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


def hurry(beasts: list[Beast]) -> None:
    for beast in beasts:
        beast.errand.gait, beast.errand.pace = Doing.RUNNING, beast.physique.run


def can_be_frightened(herd: Herd, agenda: Agenda) -> bool:
    """A bold kind fears only for its young."""
    if agenda.is_committed and agenda.intent is not Intent.CROSS:
        return False
    if herd.species.temper is not Temper.BOLD:
        return True
    shields = Doing.SHIELDING in (herd.species.habits or PLAIN_HABITS).ventures
    return shields and not agenda.is_committed and any(each.is_young for each in beasts_of(herd))


def stampedes(step: int) -> list[complex]:
    """Where herds bolted a moment ago."""
    return [
        herd.homes.item(0)
        for herd, agenda in agendas()
        if 0 <= step - agenda.bolted_at - SPREADS_AFTER < EVERY and herd.species.temper is not Temper.BOLD
    ]


def unsettle(herd: Herd, agenda: Agenda, assigned: Assigned, person: Presence, step: int) -> None:
    """An assignment's herd. Once it bolts it leaves its range, however bold its kind."""
    if (step < agenda.wary_until and agenda.fright > Fright.UNEASE) or agenda.intent in (
        Intent.TAKE_OFF,
        Intent.FLY,
    ):
        return
    beasts, (reach, giveaway) = beasts_of(herd), noticed_within(person, assigned, weather_over(herd))
    if (gap := min(abs(each.place - person.place) for each in beasts)) < reach:
        fleeing = replace(
            herd, roam=max(herd.roam, FOR_GOOD), species=replace(herd.species, temper=Temper.SHY)
        )
        react(fleeing, agenda, beasts, Threat(Fright.ALARM, person.place), step)
        if not esper.has_component(herd.members[0], Bolted):
            esper.add_component(
                herd.members[0], Bolted(step, giveaway, person.speed, gap, person.is_engine_cut)
            )
    elif gap < too_close_to(herd, person) and step >= agenda.wary_until and can_be_frightened(herd, agenda):
        react(herd, agenda, beasts, Threat(Fright.UNEASE, person.place), step)


class FrightenHerds(esper.Processor):
    def process(self) -> None:
        if not esper.get_component(Agenda):
            return
        step = the(Clock).step
        if step % EVERY and not any(each.horn for _, each in esper.get_component(Controls)):
            return
        people, hunters, alarms = presences(), lions(), stampedes(step)
        for herd, agenda in agendas():
            if assigned := esper.try_component(herd.members[0], Assigned):
                for person in people:
                    unsettle(herd, agenda, assigned, person, step)
                continue
            near = [each for each in people if _least_gap(herd, each.place) < FURTHEST]
            threats = [threat for each in near for threat in threats_of_person(herd, each)]
            threats += (threat for each in hunters for threat in threats_of_lion(herd, each))
            if herd.species.temper is Temper.SHY and step > agenda.bolted_at + 2 * RECOVERY:
                home = herd.homes.item(0)
                threats += (Threat(Fright.ALARM, each) for each in alarms if abs(each - home) < SPREADS)
            if not (threats and can_be_frightened(herd, agenda)):
                continue
            threat = max(threats, key=lambda each: each.fright)
            if agenda.intent is Intent.CROSS:
                if threat.fright > Fright.UNEASE:
                    hurry(beasts_of(herd))
            elif step >= agenda.wary_until or threat.fright > agenda.fright:
                react(herd, agenda, beasts_of(herd), threat, step)

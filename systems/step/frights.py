"""Frighten herds by speed, noise, people and lions.

Reads Assigned, Bike, Bolted, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique and Road;
writes Agenda and Errand.
"""

from dataclasses import replace

import esper

from components.animals import Doing, Herd, Temper
from components.assignment import Assigned, Bolted
from components.ride import Clock, Controls
from components.values.numbers import STEPS_PER_SECOND
from components.values.weather import Weather
from components.wildlife import Agenda, Fright, Intent
from components.world import the
from systems.common.beasts import (
    Beast,
    agendas,
    beasts_of,
    is_hunter,
    weather_over,
)
from systems.common.herds import WIDEST
from systems.common.nerves import noticed_within
from systems.common.predators import FLEEING_RANGE, KEEPS_OFF, lions
from systems.common.presence import Presence, presences
from systems.common.reactions import RECOVERY, Threat, react

EVERY = 4  # steps between looks, unless a horn sounds
# The speed in m/s that it puts up with, and how many metres sooner it bolts for each m/s more.
NERVES = {Temper.SHY: (6.5, 4.0), Temper.CALM: (12.0, 0.8), Temper.BOLD: (3.0, 4.0)}
HORN = {Temper.SHY: 80.0, Temper.CALM: 25.0, Temper.BOLD: 50.0}  # metres
TOO_CLOSE = {Temper.SHY: 5.0, Temper.CALM: 2.5, Temper.BOLD: 5.0}  # metres, from one on a bike or crouched
UPRIGHT = 2.4  # times as far, from one who stands on two legs
FURTHEST, CHASED_WITHIN = 110.0, 32.0  # metres
COASTING, MUFFLED = 0.5, 0.35  # of those distances: with the engine cut; and less for each whole fall
SPREADS, SPREADS_AFTER = 70.0, 14  # metres, and steps
FOR_GOOD = 80.0  # metres that an assignment's herd may bolt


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


def hurry(beasts: list[Beast]) -> None:
    for beast in beasts:
        beast.errand.gait, beast.errand.pace = Doing.RUNNING, beast.physique.run


def can_be_frightened(herd: Herd, agenda: Agenda) -> bool:
    """A bold kind fears only for its young."""
    if agenda.is_committed and agenda.intent is not Intent.CROSS:
        return False
    if herd.species.temper is not Temper.BOLD:
        return True
    shields = Doing.SHIELDING in herd.habits.ventures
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

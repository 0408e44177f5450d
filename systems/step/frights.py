"""Frighten herds by speed, noise, people and hunters.

Reads Assigned, Bike, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique and Road;
writes Agenda, Bolted and Errand.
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
from systems.common.awake_animals import (
    AwakeAnimal,
    agendas,
    animals_of,
    is_hunter,
    weather_over,
)
from systems.common.herds import WIDEST
from systems.common.nerves import noticed_within
from systems.common.predators import FLEEING_RANGE, KEEPS_OFF, hunters
from systems.common.presence import Presence, presences
from systems.common.reactions import RECOVERY, Threat, react

EVERY = 4  # steps between looks, unless a horn sounds
# The speed in m/s that it puts up with, and how many metres sooner it bolts for each m/s more.
TOLERANCES = {Temper.SHY: (6.5, 4.0), Temper.CALM: (12.0, 0.8), Temper.BOLD: (3.0, 4.0)}
HORN = {Temper.SHY: 80.0, Temper.CALM: 25.0, Temper.BOLD: 50.0}  # metres
TOO_CLOSE = {Temper.SHY: 5.0, Temper.CALM: 2.5, Temper.BOLD: 5.0}  # metres, from one on a bike or crouched
UPRIGHT = 2.4  # times as far, from one who stands on two legs
FURTHEST = 110.0  # metres from which any speed alarms it
CHASED_WITHIN = 32.0  # metres from a hunter's rush, within which it scatters
COASTING = 0.5  # the share of the distance for speed that is left with the engine cut
MUFFLED = 0.35  # the share of that and the horn's which the heaviest rain or snow takes
SPREADS, SPREADS_AFTER = 70.0, 14  # a shy herd joins a stampede within so many metres, so many steps later
ASSIGNED_RANGE = 80.0  # metres that an assignment's herd may bolt


def alarms_within(person: Presence, temper: Temper, weather: Weather) -> float:
    """Rain and snow muffle a bike, and fog hides it."""
    bearable, sensitivity = TOLERANCES[temper]
    by_speed = min(sensitivity * (person.speed * STEPS_PER_SECOND - bearable), FURTHEST, weather.fog / 2)
    heard = max(by_speed * (COASTING if person.is_engine_cut else 1), person.horn * HORN[temper])
    return heard * (1 - MUFFLED * min(weather.precipitation, 1))


def _least_gap(herd: Herd, place: complex) -> float:
    """None of them can be nearer to there than this."""
    return abs(place - herd.home) - WIDEST - max(herd.roam, FLEEING_RANGE)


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
    gap = min(abs(each.place - person.place) for each in animals_of(herd))
    fright = Fright.ALARM if gap < alarming else Fright.UNEASE if gap < too_close else None
    return [Threat(fright, person.place)] if fright else []


def threats_of_hunter(herd: Herd, hunter: AwakeAnimal) -> list[Threat]:
    """One that stalks is not seen."""
    doing, is_safe = hunter.conduct.doing, herd.afloat or is_hunter(herd)
    if is_safe or doing is Doing.STALKING or _least_gap(herd, hunter.place) > CHASED_WITHIN:
        return []
    gap = min(abs(each.place - hunter.place) for each in animals_of(herd))
    if doing is Doing.CHASING and gap < CHASED_WITHIN:
        return [Threat(Fright.TERROR, hunter.place)]
    return [Threat(Fright.UNEASE, hunter.place)] if gap < KEEPS_OFF else []


def threats_to(herd: Herd, people: list[Presence], predators: list[AwakeAnimal]) -> list[Threat]:
    near = [each for each in people if _least_gap(herd, each.place) < FURTHEST]
    threats = [threat for each in near for threat in threats_of_person(herd, each)]
    return threats + [threat for each in predators for threat in threats_of_hunter(herd, each)]


def hurry(animals: list[AwakeAnimal]) -> None:
    for animal in animals:
        animal.errand.gait, animal.errand.pace = Doing.RUNNING, animal.physique.run


def can_be_frightened(herd: Herd, agenda: Agenda) -> bool:
    """A bold kind fears only for its young."""
    if agenda.is_committed and agenda.intent is not Intent.CROSS:
        return False
    if herd.species.temper is not Temper.BOLD:
        return True
    shields = Doing.SHIELDING in herd.habits.ventures
    return shields and not agenda.is_committed and any(each.is_young for each in animals_of(herd))


def stampedes(step: int) -> list[complex]:
    """Where herds bolted a moment ago."""
    return [
        herd.home
        for herd, agenda in agendas()
        if 0 <= step - agenda.bolted_at - SPREADS_AFTER < EVERY and herd.species.temper is not Temper.BOLD
    ]


def frighten(herd: Herd, agenda: Agenda, threat: Threat, step: int) -> None:
    """One that is crossing the road only hurries on."""
    if agenda.intent is Intent.CROSS:
        if threat.fright > Fright.UNEASE:
            hurry(animals_of(herd))
    elif step >= agenda.wary_until or threat.fright > agenda.fright:
        react(herd, agenda, animals_of(herd), threat, step)


def frighten_assigned(herd: Herd, agenda: Agenda, assigned: Assigned, person: Presence, step: int) -> None:
    """Once an assignment's herd bolts, it leaves its range, however bold its kind."""
    is_bolting = step < agenda.wary_until and agenda.fright > Fright.UNEASE
    if is_bolting or agenda.intent in (Intent.TAKE_OFF, Intent.FLY):
        return
    animals, (reach, giveaway) = animals_of(herd), noticed_within(person, assigned, weather_over(herd))
    if (gap := min(abs(each.place - person.place) for each in animals)) < reach:
        shy = replace(herd.species, temper=Temper.SHY)
        fleeing = replace(herd, roam=max(herd.roam, ASSIGNED_RANGE), species=shy)
        react(fleeing, agenda, animals, Threat(Fright.ALARM, person.place), step)
        if not esper.has_component(herd.leader, Bolted):
            esper.add_component(herd.leader, Bolted(step, giveaway, person.speed, gap, person.is_engine_cut))
    elif gap < too_close_to(herd, person) and step >= agenda.wary_until and can_be_frightened(herd, agenda):
        react(herd, agenda, animals, Threat(Fright.UNEASE, person.place), step)


class FrightenHerds(esper.Processor):
    def process(self) -> None:
        if not esper.get_component(Agenda):
            return
        step = the(Clock).step
        if step % EVERY and not any(each.horn for _, each in esper.get_component(Controls)):
            return
        people, predators, alarms = presences(), hunters(), stampedes(step)
        for herd, agenda in agendas():
            if assigned := esper.try_component(herd.leader, Assigned):
                for person in people:
                    frighten_assigned(herd, agenda, assigned, person, step)
                continue
            threats = threats_to(herd, people, predators)
            if herd.species.temper is Temper.SHY and step > agenda.bolted_at + 2 * RECOVERY:
                threats += (Threat(Fright.ALARM, each) for each in alarms if abs(each - herd.home) < SPREADS)
            if threats and can_be_frightened(herd, agenda):
                frighten(herd, agenda, max(threats, key=lambda each: each.fright), step)

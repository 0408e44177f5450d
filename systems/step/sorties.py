"""Put a flock up together, wheel it once round, and bring each bird down where it stood.

Reads Clock, Habitat, Herds, Physique and Road; writes Agenda, Conduct, Errand, Placed and Sortie.
"""

import cmath
import math
from dataclasses import replace

import esper
import numpy as np

from components.animals import Doing, Herd
from components.ride import Clock
from components.scenery import Placed
from components.values.chance import hashed
from components.values.habitat import Going, Habitat
from components.values.numbers import STEPS_PER_SECOND, clamp, ease, wrapped
from components.wildlife import Agenda, Intent, Sortie
from components.world import the
from systems.common.awake_animals import (
    AwakeAnimal,
    agendas,
    animal_of,
    animals_of,
    is_any_underway,
    middle_of,
    move_to,
    take_up,
)
from systems.common.errands import on_arrival, send
from systems.common.spots import places_of

RADIUS = 16.0  # metres, of the circle
STEPS = 15 * STEPS_PER_SECOND  # to fly round it
SPEEDING_UP = 50  # steps to full speed
CEILINGS = 5.0, 4.0  # metres: at least, and up to this many more
CLIMB = 0.2  # of the way round, in which it reaches that
# Shares of the way round at which the ground is checked: where a bird could hit things, and between those.
LOW = np.array((0.015, 0.03, 0.05, 0.07, 0.93, 0.95, 0.97, 0.985))
HIGH = np.linspace(0.1, 0.9, 16)
READY = 4 * STEPS_PER_SECOND  # by when they have all turned to go


def offset_at(share: float, heading: float, side: int) -> complex:
    return RADIUS * cmath.rect(1, heading) * side * 1j * (1 - cmath.rect(1, side * math.tau * share))


def share_at(steps: int) -> float:
    """Of the way round. It gathers speed evenly, and slows as evenly to land."""
    if 2 * steps > STEPS:
        return 1 - share_at(STEPS - steps)
    flown = steps**2 / (2 * SPEEDING_UP) if steps < SPEEDING_UP else steps - SPEEDING_UP / 2
    return flown / (STEPS - SPEEDING_UP)


def circle_for(herd: Herd, animals: list[AwakeAnimal], away: complex) -> tuple[float, int] | None:
    """The heading and side that are most over water and away from the threat, with a clear runway."""
    circles = [
        (cmath.phase(away) + turn * math.pi / 4, side)
        for turn in (0, 1, -1, 2, -2, 3, -3)
        for side in (1, -1)
    ]
    shares, places = np.concatenate((LOW, HIGH)).tolist(), places_of(animals)
    corners = places[[places.real.argmin(), places.real.argmax(), places.imag.argmin(), places.imag.argmax()]]
    offsets = np.array([[offset_at(share, *circle) for share in shares] for circle in circles])
    flown = offsets[..., None] + corners
    goings = the(Habitat).ground(flown.ravel(), herd.girth).reshape(flown.shape)
    is_clear = (goings[:, : len(LOW)] <= Going.WATER).all(axis=(1, 2))
    merits = (goings == Going.WATER).mean(axis=(1, 2)) - 4 * (goings >= Going.BLOCKED).mean(axis=(1, 2))
    merits -= 0.02 * np.arange(len(circles))
    return circles[np.where(is_clear, merits, -np.inf).argmax()] if is_clear.any() else None


def line_up(herd: Herd, agenda: Agenda, step: int) -> None:
    """With no room to fly, they go on as they were."""
    animals, agenda.intent = animals_of(herd), Intent.FLEE
    threat = agenda.threat if agenda.threat is not None and step < agenda.wary_until else None
    away = cmath.rect(1, animals[0].conduct.heading) if threat is None else middle_of(animals) - threat
    if circle := circle_for(herd, animals, away):
        agenda.intent, agenda.until = Intent.FLY, step + READY
        for animal in animals:
            send(animal, None, herd.roam, step, haste=2.1)
            on_arrival(animal, Doing.STANDING, READY, animal.place + cmath.rect(1, circle[0]))
            ceiling = CEILINGS[0] + CEILINGS[1] * hashed(61, animal.entity, step)
            esper.add_component(animal.entity, Sortie(*circle, None, ceiling))


def launch(animals: list[AwakeAnimal], step: int) -> None:
    for animal in animals:
        sortie = esper.component_for_entity(animal.entity, Sortie)
        esper.add_component(animal.entity, replace(sortie, start=step))
        errand = animal.errand
        errand.is_underway, errand.then, errand.until = False, Doing.FLYING, step + STEPS + 1


def fly(animal: AwakeAnimal, sortie: Sortie, steps: int, step: int) -> None:
    entity, _, errand, conduct = animal
    share, before = share_at(steps), share_at(steps - 1)
    errand.then = Doing.RARE if step < errand.rare_until else Doing.FLYING
    take_up(conduct, errand.then, step)
    conduct.speed = math.tau * RADIUS * (share - before)
    tangent = sortie.heading + sortie.side * math.tau * share
    conduct.turning = clamp(wrapped(tangent - conduct.heading), -0.1, 0.1)
    conduct.heading += conduct.turning
    height = clamp(min(share, 1 - share) / CLIMB)
    conduct.rise = sortie.ceiling * ease(math.sqrt(height))
    move_to(animal, errand.place + offset_at(share % 1, sortie.heading, sortie.side))
    esper.component_for_entity(entity, Placed).lift = conduct.rise
    if steps == STEPS:
        conduct.speed = conduct.turning = 0.0
        errand.then, errand.until = Doing.STANDING, step + STEPS_PER_SECOND
        esper.remove_component(entity, Sortie)


class FlySorties(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, sortie in list(esper.get_component(Sortie)):
            if sortie.start is not None and (animal := animal_of(entity)):
                fly(animal, sortie, step - sortie.start, step)
        for herd, agenda in agendas():
            if agenda.intent is Intent.TAKE_OFF:
                line_up(herd, agenda, step)
            elif agenda.intent is not Intent.FLY:
                continue
            elif not (first := esper.try_component(herd.leader, Sortie)):
                agenda.intent, agenda.until = Intent.LIVE, step + 10 * STEPS_PER_SECOND
            elif first.start is None:
                animals = animals_of(herd)
                if step >= agenda.until or not is_any_underway(animals):
                    launch(animals, step)

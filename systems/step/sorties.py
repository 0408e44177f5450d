"""Put a flock up together, wheel it once round, and bring each bird down where it stood.

Reads Clock, Habitat, Herds, Physique and Road; writes Agenda, Conduct, Errand, Placed and Sortie.
"""

import cmath
import math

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
from systems.common.beasts import Beast, agendas, beast_of, beasts_of, middle_of, put, send, take_up, then
from systems.common.spots import places_of

RADIUS, STEPS, GATHERING = 16.0, 15 * STEPS_PER_SECOND, 50  # of the circle; round it; and to full speed
CEILINGS = 5.0, 4.0  # metres: at least, and up to this many more
CLIMB = 0.2  # of the way round, in which it reaches that
LOW = np.array(
    (0.015, 0.03, 0.05, 0.07, 0.93, 0.95, 0.97, 0.985)
)  # of the way round: where it could hit things
HIGH = np.linspace(0.1, 0.9, 16)
READY = 4 * STEPS_PER_SECOND  # by when they have all turned to go


def offset_at(share: float, heading: float, side: int) -> complex:
    return RADIUS * cmath.rect(1, heading) * side * 1j * (1 - cmath.rect(1, side * math.tau * share))


def share_at(steps: int) -> float:
    """Of the way round. It gathers speed evenly, and slows as evenly to land."""
    if 2 * steps > STEPS:
        return 1 - share_at(STEPS - steps)
    return (steps**2 / (2 * GATHERING) if steps < GATHERING else steps - GATHERING / 2) / (STEPS - GATHERING)


def circle_for(herd: Herd, beasts: list[Beast], away: complex) -> tuple[float, int] | None:
    """The heading and side that are most over water and away from the threat, with a clear runway."""
    circles = [
        (cmath.phase(away) + turn * math.pi / 4, side)
        for turn in (0, 1, -1, 2, -2, 3, -3)
        for side in (1, -1)
    ]
    shares, places = np.concatenate((LOW, HIGH)).tolist(), places_of(beasts)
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
    beasts, agenda.intent = beasts_of(herd), Intent.FLEE
    threat = agenda.regards if agenda.regards is not None and step < agenda.wary_until else None
    away = cmath.rect(1, beasts[0].conduct.heading) if threat is None else middle_of(beasts) - threat
    if circle := circle_for(herd, beasts, away):
        agenda.intent, agenda.until = Intent.FLY, step + READY
        for beast in beasts:
            send(beast, None, herd.roam, step, haste=2.1)
            then(beast, Doing.STANDING, READY, beast.place + cmath.rect(1, circle[0]))
            ceiling = CEILINGS[0] + CEILINGS[1] * hashed(61, beast.entity, step)
            esper.add_component(beast.entity, Sortie(*circle, None, ceiling))


def launch(beasts: list[Beast], step: int) -> None:
    for beast in beasts:
        sortie = esper.component_for_entity(beast.entity, Sortie)
        esper.add_component(beast.entity, Sortie(sortie.heading, sortie.side, step, sortie.ceiling))
        errand = beast.errand
        errand.is_underway, errand.then, errand.until = False, Doing.FLYING, step + STEPS + 1


def fly(beast: Beast, sortie: Sortie, steps: int, step: int) -> None:
    entity, _, errand, conduct = beast
    share, before = share_at(steps), share_at(steps - 1)
    errand.then = Doing.RARE if step < errand.shows_until else Doing.FLYING
    take_up(conduct, errand.then, step)
    conduct.speed = math.tau * RADIUS * (share - before)
    conduct.turning = clamp(
        wrapped(sortie.heading + sortie.side * math.tau * share - conduct.heading), -0.1, 0.1
    )
    conduct.heading += conduct.turning
    height = clamp(min(share, 1 - share) / CLIMB)
    conduct.rise = sortie.ceiling * ease(math.sqrt(height))
    put(beast, errand.place + offset_at(share % 1, sortie.heading, sortie.side))
    esper.component_for_entity(entity, Placed).lift = conduct.rise
    if steps == STEPS:
        conduct.speed = conduct.turning = 0.0
        errand.then, errand.until = Doing.STANDING, step + STEPS_PER_SECOND
        esper.remove_component(entity, Sortie)


class FlySorties(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, sortie in list(esper.get_component(Sortie)):
            if sortie.start is not None and (beast := beast_of(entity)):
                fly(beast, sortie, step - sortie.start, step)
        for herd, agenda in agendas():
            if agenda.intent is Intent.TAKE_OFF:
                line_up(herd, agenda, step)
            elif agenda.intent is not Intent.FLY:
                continue
            elif not (first := esper.try_component(herd.members[0], Sortie)):
                agenda.intent, agenda.until = Intent.LIVE, step + 10 * STEPS_PER_SECOND
            elif first.start is None:
                beasts = beasts_of(herd)
                if step >= agenda.until or not any(each.errand.is_underway for each in beasts):
                    launch(beasts, step)

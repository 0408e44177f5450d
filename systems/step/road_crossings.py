"""Now and then, send a herd over the road ahead of a bike, while all have room to stop.

Reads Assigned, Bike, Chassis, Clock, Conduct, Habitat, Herds, Physique, Road, Rules and Vehicle; writes
Agenda, Errand and RoadBlocks.
"""

import cmath

import esper
import numpy as np

from components.animals import Herd, RoadBlocks
from components.assignment import Assigned
from components.level import Road
from components.ride import Bike, Clock, Rules
from components.values.chance import hashed
from components.values.habitat import Going, Habitat
from components.values.route import Route
from components.wildlife import Agenda, Intent
from components.world import the
from systems.common.awake_animals import DOWN, AwakeAnimal, agendas, animals_of, is_any_underway, middle_of
from systems.common.crossing_room import LIKELIHOOD, TROT, all_can_wait, far_side, is_approached
from systems.common.errands import DRY, send
from systems.common.spots import Claims, places_of, within_roam

EVERY = 4  # steps between looks
OVER = Going.OPEN, Going.ROAD
NOT_ROAD = Going.OPEN, Going.WATER, Going.BLOCKED
MARGIN = 2.0  # metres more of the road that it blocks at each end, for going round one another
FURTHER = 0, 1, 2, 3, 4.5, 6  # of its rooms, beyond the far side
WAYS_OFF = np.outer((2, 4, 7, 11), np.exp(2j * np.pi * np.arange(12) / 12)).ravel()  # metres, all round
AFTERWARD = 240  # steps for which it rests on the far side


def is_on_road(animal: AwakeAnimal) -> bool:
    return not the(Habitat).allows(animal.place, animal.physique.girth, NOT_ROAD)


def _spot_beyond(herd: Herd, animal: AwakeAnimal, end: complex, claims: Claims) -> complex | None:
    onward, physique = cmath.rect(animal.physique.room, cmath.phase(end - animal.place)), animal.physique
    spots = within_roam([animal], end + onward * np.array(FURTHER[::-1])[:, None], herd.roam)[:, 0].tolist()
    return claims.take(animal, (each for each in spots if the(Habitat).allows(each, physique.girth, DRY)))


def consider(herd: Herd, agenda: Agenda, bike: Bike, route: Route, step: int) -> None:
    """The first over go furthest, which leaves room for the rest."""
    agenda.may_cross, animals = False, animals_of(herd)
    is_willing = hashed(31, herd.leader, step) < LIKELIHOOD and animals[0].errand.then not in DOWN
    is_whole = len(animals) == len(herd.members)
    if not (is_willing and is_whole and (plan := far_side(herd, places_of(animals), route))):
        return
    ends, start, end = plan[0].tolist(), plan[1] - MARGIN, plan[2] + MARGIN
    claims = Claims(middle_of(animals))
    order = sorted(zip(animals, ends, strict=True), key=lambda each: abs(each[1] - each[0].place))
    spots = [(animal, _spot_beyond(herd, animal, far, claims)) for animal, far in order]
    if all(spot is not None for _, spot in spots) and all_can_wait(bike, route, start, end):
        agenda.intent, agenda.crossing = Intent.CROSS, (start, end)
        for animal, spot in spots:
            lag = hashed(32, animal.physique.mother, step)
            send(animal, spot, herd.roam, step + int(30 * lag), haste=TROT, goings=OVER)


def clear_off(herd: Herd, animal: AwakeAnimal, step: int) -> None:
    """One that has been held up on the road tries another way off it."""
    turn = cmath.rect(1, 6 * hashed(33, animal.entity, step))
    spots = within_roam([animal], animal.place + turn * WAYS_OFF[:, None], herd.roam)[:, 0].tolist()
    dry = (each for each in spots if the(Habitat).allows(each, animal.physique.girth, DRY))
    send(animal, Claims(animal.place).take(animal, dry), herd.roam, step, haste=TROT, goings=OVER)


def see_across(herd: Herd, agenda: Agenda, step: int) -> None:
    animals = animals_of(herd)
    for animal in animals:
        if not animal.errand.is_underway and is_on_road(animal):
            clear_off(herd, animal, step)
    if not is_any_underway(animals):
        agenda.intent, agenda.crossing, agenda.until = Intent.LIVE, None, step + AFTERWARD


def might_cross(herd: Herd, agenda: Agenda, step: int) -> bool:
    return agenda.may_cross and not (herd.afloat or agenda.is_committed) and step >= agenda.wary_until


class LeadOverRoad(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % EVERY != 1 or the(Rules).number < 2:
            return
        route, stretches = the(Road).route, []
        is_free = not esper.get_component(Assigned)  # a blocked road would decide an assignment by luck
        for herd, agenda in agendas():
            if agenda.crossing:
                see_across(herd, agenda, step)
            elif is_free and might_cross(herd, agenda, step):
                for _, bike in esper.get_component(Bike):
                    if agenda.may_cross and is_approached(herd, bike, route):
                        consider(herd, agenda, bike, route, step)
            if agenda.crossing:
                stretches.append(agenda.crossing)
        the(RoadBlocks).stretches = stretches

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
from systems.common.beasts import DOWN, DRY, Beast, agendas, beasts_of, middle_of, send
from systems.common.crossing_room import LIKELIHOOD, TROT, all_can_wait, far_side, is_approached
from systems.common.spots import Claims, places_of, within

OVER = Going.OPEN, Going.ROAD
ROUNDABOUT = 2.0  # metres more of the road that it blocks at each end, for going round one another
FURTHER = 0, 1, 2, 3, 4.5, 6  # of its rooms, beyond the far side
WAYS_OFF = np.outer((2, 4, 7, 11), np.exp(2j * np.pi * np.arange(12) / 12)).ravel()
AFTERWARD = 240  # steps


def is_on_road(beast: Beast) -> bool:
    return not the(Habitat).allows(
        beast.place, beast.physique.girth, (Going.OPEN, Going.WATER, Going.BLOCKED)
    )


def _spot_beyond(herd: Herd, beast: Beast, end: complex, claims: Claims) -> complex | None:
    onward, physique = cmath.rect(beast.physique.room, cmath.phase(end - beast.place)), beast.physique
    spots = within([beast], end + onward * np.array(FURTHER[::-1])[:, None], herd.roam)[:, 0].tolist()
    return claims.take(beast, (each for each in spots if the(Habitat).allows(each, physique.girth, DRY)))


def consider(herd: Herd, agenda: Agenda, bike: Bike, route: Route, step: int) -> None:
    """The first over go furthest, which leaves room for the rest."""
    agenda.may_cross, beasts = False, beasts_of(herd)
    is_willing = hashed(31, herd.members[0], step) < LIKELIHOOD and beasts[0].errand.then not in DOWN
    if not (
        is_willing and len(beasts) == len(herd.members) and (plan := far_side(herd, places_of(beasts), route))
    ):
        return
    ends, start, end = plan[0].tolist(), plan[1] - ROUNDABOUT, plan[2] + ROUNDABOUT
    claims = Claims(middle_of(beasts))
    order = sorted(zip(beasts, ends, strict=True), key=lambda each: abs(each[1] - each[0].place))
    spots = [(beast, _spot_beyond(herd, beast, far, claims)) for beast, far in order]
    if all(spot is not None for _, spot in spots) and all_can_wait(bike, route, start, end):
        agenda.intent, agenda.crossing = Intent.CROSS, (start, end)
        for beast, spot in spots:
            whim = hashed(32, beast.physique.mother, step)
            send(beast, spot, herd.roam, step + int(30 * whim), haste=TROT, goings=OVER)


def clear_off(herd: Herd, beast: Beast, step: int) -> None:
    """One that has been held up on the road tries another way off it."""
    turn = cmath.rect(1, 6 * hashed(33, beast.entity, step))
    spots = within([beast], beast.place + turn * WAYS_OFF[:, None], herd.roam)[:, 0].tolist()
    dry = (each for each in spots if the(Habitat).allows(each, beast.physique.girth, DRY))
    send(beast, Claims(beast.place).take(beast, dry), herd.roam, step, haste=TROT, goings=OVER)


def see_across(herd: Herd, agenda: Agenda, step: int) -> None:
    beasts = beasts_of(herd)
    for beast in beasts:
        if not beast.errand.is_underway and is_on_road(beast):
            clear_off(herd, beast, step)
    if not any(each.errand.is_underway for each in beasts):
        agenda.intent, agenda.crossing, agenda.until = Intent.LIVE, None, step + AFTERWARD


class LeadOverRoad(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        if step % 4 != 1 or the(Rules).number < 2:
            return
        route, stretches = the(Road).route, []
        is_free = not esper.get_component(Assigned)  # a blocked road would decide an assignment by luck
        for herd, agenda in agendas():
            if agenda.crossing:
                see_across(herd, agenda, step)
            elif (
                is_free
                and agenda.may_cross
                and not (herd.afloat or agenda.is_committed)
                and step >= agenda.wary_until
            ):
                for _, bike in esper.get_component(Bike):
                    if agenda.may_cross and is_approached(herd, bike, route):
                        consider(herd, agenda, bike, route, step)
            if agenda.crossing:
                stretches.append(agenda.crossing)
        the(RoadBlocks).stretches = stretches

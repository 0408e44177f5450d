"""Once the cause of a kind's rare moment has held for long enough, have one near the player do it.

Reads Assigned, Bike, BodyForm, Clock, Conduct, Controls, Habitat, Herds, Kind, Photographer, Physique,
Player, Roams and SceneryIndex; writes Agenda, Errand, Showing and Vigil.
"""

from collections import defaultdict
from typing import NamedTuple

import esper
import numpy as np

from components.animals import PLAIN_HABITS, Cue, Doing, Herd, Rarity, Roams
from components.assignment import Assigned
from components.ride import Clock
from components.scenery import Kind
from components.values.body import BodyForm
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import LONG_AGO, Agenda, Intent, Showing, Vigil
from components.world import the
from systems.common.activities import form_of
from systems.common.awake_animals import AwakeAnimal, agendas, animals_of
from systems.common.errands import is_wading, on_arrival, send
from systems.common.lingering import foraging
from systems.common.presence import presence_of
from systems.common.riders import player_entity
from systems.common.scenery_index import SceneryIndex
from systems.common.spots import Claims, drinking_spot, shores

EVERY = 10  # steps between looks
REST = 180 * STEPS_PER_SECOND  # before a kind does it again
ASSIGNED_REST = 20 * STEPS_PER_SECOND  # the same on an assignment, so that a miss is not the end of it
JOINS_AFTER, LAST_TO_JOIN = 50, 5  # steps from one to the next, and how many wait their turn
FURTHEST = 90.0  # metres
FLEEING = Intent.FLEE, Intent.TAKE_OFF, Intent.FLY
AIMED = Cue.HORN, Cue.AFOOT, Cue.CROUCH  # these it does at the player, however upset its herd is


class Roamer(NamedTuple):
    herd: Herd
    agenda: Agenda
    animal: AwakeAnimal


def steps_of(rarity: Rarity) -> int:
    return int(rarity.lasts * STEPS_PER_SECOND)


def rarity_due(kind: Kind, roams: bool, vigil: Vigil, step: int) -> Rarity | None:
    rest = ASSIGNED_REST if esper.get_component(Assigned) else REST
    is_resting = step < vigil.last_rare.get((kind.name, roams), LONG_AGO) + rest
    if is_resting or not (kind.species and kind.species.rare):
        return None
    rarity = (kind.species.habits or PLAIN_HABITS).rarity
    return rarity if vigil.held.get(rarity.cue, 0) > rarity.wait * STEPS_PER_SECOND else None


def priority(entity: int, gap: float) -> tuple[bool, float, int]:
    """Adults come first, and a male before a female who is somewhat nearer."""
    form = form_of(entity)
    return form is BodyForm.YOUNG, gap * (0.6 if form is BodyForm.MALE else 1), entity


def _send_to_water(herd: Herd, animal: AwakeAnimal, rarity: Rarity, step: int) -> int | None:
    """Returns when it will be there, or None if it has none in reach."""
    place = facing = None
    if not is_wading(animal):
        if not (spot := drinking_spot(animal, shores(herd, [animal])[0], herd.roam, Claims(animal.place))):
            return None
        place, facing = spot
    arrives = send(animal, place, herd.roam, step)
    on_arrival(animal, Doing.RARE, steps_of(rarity), facing)
    return arrives


def _join_in(herd: Herd, first: AwakeAnimal, rarity: Rarity, step: int) -> int:
    """The nearest joins in soonest. Returns when the last begins."""
    others = sorted(animals_of(herd), key=lambda each: abs(each.place - first.place))[1:]
    begins = step
    for turn, animal in enumerate(others, 1):
        begins = send(animal, None, herd.roam, step + JOINS_AFTER * min(turn, LAST_TO_JOIN))
        on_arrival(animal, Doing.RARE, steps_of(rarity))
    return begins


def begin(roamer: Roamer, rarity: Rarity, player: complex, step: int) -> bool:
    """Have that animal do it. Returns whether it can."""
    herd, agenda, animal = roamer
    if rarity.on_the_move:
        has_just_bolted = agenda.intent in FLEEING and step - agenda.bolted_at < 2 * STEPS_PER_SECOND
        if is_fleeing := has_just_bolted and animal.errand.is_underway:
            animal.errand.rare_until = step + steps_of(rarity)
        return is_fleeing
    if agenda.is_committed or (step < agenda.wary_until and rarity.cue not in AIMED):
        return False
    if rarity.at_water:
        if (arrives := _send_to_water(foraging(herd), animal, rarity, step)) is None:
            return False
    else:
        arrives = send(animal, None, herd.roam, step)
        on_arrival(animal, Doing.RARE, steps_of(rarity), player if rarity.cue in AIMED else None)
        arrives = _join_in(herd, animal, rarity, step) if rarity.spreads else arrives
    agenda.until = max(agenda.until, arrives + steps_of(rarity) + 5 * STEPS_PER_SECOND)
    return True


def begin_among(candidates: list[Roamer], rarity: Rarity, player: complex, step: int) -> bool:
    """Whether the kind has now had its moment. One that sets off for water may never get there."""
    if rarity.at_water:
        if going := [animal for _, _, animal in candidates if animal.errand.then is Doing.RARE]:
            return any(each.conduct.doing is Doing.RARE for each in going)
        if step % (6 * EVERY):  # looking for water is slow
            return False
    near = [each for each in candidates if abs(each.animal.place - player) < rarity.within]
    near.sort(key=lambda each: priority(each.animal.entity, abs(each.animal.place - player)))
    return any(begin(each, rarity, player, step) for each in near) and not rarity.at_water


def _is_left_to_assigned(herd: Herd, kind: Kind) -> bool:
    """On an assignment, the staged herd has its kind's moments."""
    is_of_kind = any(its is kind for _, (its, _) in esper.get_components(Kind, Assigned))
    return is_of_kind and not esper.has_component(herd.leader, Assigned)


def cue_roamers(vigil: Vigil, player: complex, step: int) -> None:
    due = defaultdict[tuple[str, Rarity], list[Roamer]](list)
    for herd, agenda in agendas():
        kind = esper.component_for_entity(herd.leader, Kind)
        if (rarity := rarity_due(kind, True, vigil, step)) and not _is_left_to_assigned(herd, kind):
            due[kind.name, rarity] += (Roamer(herd, agenda, animal) for animal in animals_of(herd))
    for (name, rarity), candidates in due.items():
        if begin_among(candidates, rarity, player, step):
            vigil.last_rare[name, True] = step


def cue_idlers(vigil: Vigil, player: complex, step: int) -> None:
    """They cannot walk to water, and nothing chases them. An author's own have a rare pose as they idle."""
    things = the(SceneryIndex).obstacles_near(player, FURTHEST)
    near = zip(things["entity"].tolist(), np.abs(things["place"] - player).tolist(), strict=True)
    idlers = [(each, gap) for each, gap in near if gap < FURTHEST and esper.has_component(each, BodyForm)]
    for entity, gap in sorted(idlers, key=lambda each: priority(*each)):
        kind = esper.component_for_entity(entity, Kind)
        if esper.has_component(entity, Roams) or not (kind.species and kind.species.habits):
            continue
        rarity = rarity_due(kind, False, vigil, step)
        if rarity and gap < rarity.within and not (rarity.at_water or rarity.cue is Cue.CHASE):
            esper.add_component(entity, Showing(step, step + steps_of(rarity)))
            vigil.last_rare[kind.name, False] = step


class CueRareMoments(esper.Processor):
    def process(self) -> None:
        vigil, step = the(Vigil), the(Clock).step
        if step % EVERY:
            return
        for entity, showing in list(esper.get_component(Showing)):
            if step > showing.until + REST:
                esper.remove_component(entity, Showing)
        if vigil.held.keys() - {Cue.STILLNESS}:
            player = presence_of(player_entity()).place
            cue_roamers(vigil, player, step)
            cue_idlers(vigil, player, step)

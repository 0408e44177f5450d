"""Once the cause of a kind's rare moment has held for long enough, have one near the player do it.

Reads Assigned, Bike, BodyForm, Clock, Conduct, Controls, Habitat, Herds, Kind, Photographer, Physique,
Player, Roams and SceneryIndex; writes Agenda, Errand, Showing and Vigil.
"""

from collections import defaultdict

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
from systems.common.beasts import Beast, agendas, beasts_of, is_wading, send, then
from systems.common.lingering import foraging
from systems.common.presence import presence_of
from systems.common.riders import player_entity
from systems.common.scenery_index import SceneryIndex
from systems.common.spots import Claims, drinking_spot, shores

EVERY = 10  # steps between looks
REST = 180 * STEPS_PER_SECOND  # before a kind does it again
ENCORE = 20 * STEPS_PER_SECOND  # the same on an assignment, so that a miss is not the end of it
JOINS_AFTER, LAST_TO_JOIN = 50, 5  # steps from one to the next, and how many wait their turn
FURTHEST = 90.0  # metres
AIMED = Cue.HORN, Cue.AFOOT, Cue.CROUCH  # these it does at the player, however upset its herd is

Part = tuple[Herd, Agenda, Beast]


def steps_of(rarity: Rarity) -> int:
    return int(rarity.lasts * STEPS_PER_SECOND)


def rarity_due(kind: Kind, roams: bool, vigil: Vigil, step: int) -> Rarity | None:
    rest = ENCORE if esper.get_component(Assigned) else REST
    if (
        not (kind.species and kind.species.rare)
        or step < vigil.shown.get((kind.name, roams), LONG_AGO) + rest
    ):
        return None
    rarity = (kind.species.habits or PLAIN_HABITS).rarity
    return rarity if vigil.held.get(rarity.cue, 0) > rarity.wait * STEPS_PER_SECOND else None


def billing(entity: int, gap: float) -> tuple[bool, float, int]:
    """Adults come first, and a male before a female who is somewhat nearer."""
    form = form_of(entity)
    return form is BodyForm.YOUNG, gap * (0.6 if form is BodyForm.MALE else 1), entity


def _at_water(herd: Herd, beast: Beast, rarity: Rarity, step: int) -> int | None:
    spot = (
        None
        if is_wading(beast)
        else drinking_spot(beast, shores(herd, [beast])[0], herd.roam, Claims(beast.place))
    )
    if not (spot or is_wading(beast)):
        return None
    arrives = send(beast, spot and spot[0], herd.roam, step)
    then(beast, Doing.RARE, steps_of(rarity), spot and spot[1])
    return arrives


def _join_in(herd: Herd, leader: Beast, rarity: Rarity, step: int) -> int:
    """The nearest is first. Returns when the last begins."""
    others = sorted(beasts_of(herd), key=lambda each: abs(each.place - leader.place))[1:]
    begins = step
    for turn, beast in enumerate(others, 1):
        begins = send(beast, None, herd.roam, step + JOINS_AFTER * min(turn, LAST_TO_JOIN))
        then(beast, Doing.RARE, steps_of(rarity))
    return begins


def perform(herd: Herd, agenda: Agenda, beast: Beast, rarity: Rarity, player: complex, step: int) -> bool:
    """Whether it can."""
    if rarity.on_the_move:
        is_fleeing = (
            agenda.intent in (Intent.FLEE, Intent.TAKE_OFF, Intent.FLY) and step - agenda.bolted_at < 60
        )
        if is_fleeing := is_fleeing and beast.errand.is_underway:
            beast.errand.shows_until = step + steps_of(rarity)
        return is_fleeing
    if agenda.is_committed or (step < agenda.wary_until and rarity.cue not in AIMED):
        return False
    if rarity.at_water:
        if (arrives := _at_water(foraging(herd), beast, rarity, step)) is None:
            return False
    else:
        arrives = send(beast, None, herd.roam, step)
        then(beast, Doing.RARE, steps_of(rarity), player if rarity.cue in AIMED else None)
        arrives = _join_in(herd, beast, rarity, step) if rarity.spreads else arrives
    agenda.until = max(agenda.until, arrives + steps_of(rarity) + 5 * STEPS_PER_SECOND)
    return True


def cast(parts: list[Part], rarity: Rarity, player: complex, step: int) -> bool:
    """Whether the kind has now had its moment. One that sets off for water may never get there."""
    if rarity.at_water:
        if going := [beast for _, _, beast in parts if beast.errand.then is Doing.RARE]:
            return any(each.conduct.doing is Doing.RARE for each in going)
        if step % (6 * EVERY):  # looking for water is slow
            return False
    near = [part for part in parts if abs(part[2].place - player) < rarity.within]
    near.sort(key=lambda part: billing(part[2].entity, abs(part[2].place - player)))
    return any(perform(*part, rarity, player, step) for part in near) and not rarity.at_water


def _would_upstage(herd: Herd, kind: Kind) -> bool:
    """On an assignment, the staged herd has its kind's moments."""
    is_of_kind = any(its is kind for _, (its, _) in esper.get_components(Kind, Assigned))
    return is_of_kind and not esper.has_component(herd.members[0], Assigned)


def cast_roamers(vigil: Vigil, player: complex, step: int) -> None:
    due = defaultdict[tuple[str, Rarity], list[Part]](list)
    for herd, agenda in agendas():
        kind = esper.component_for_entity(herd.members[0], Kind)
        if (rarity := rarity_due(kind, True, vigil, step)) and not _would_upstage(herd, kind):
            due[kind.name, rarity] += ((herd, agenda, beast) for beast in beasts_of(herd))
    for (name, rarity), parts in due.items():
        if cast(parts, rarity, player, step):
            vigil.shown[name, True] = step


def cast_idlers(vigil: Vigil, player: complex, step: int) -> None:
    """They cannot walk to water, and nothing chases them. An author's own have a rare pose as they idle."""
    things = the(SceneryIndex).obstacles_near(player, FURTHEST)
    near = zip(things["entity"].tolist(), np.abs(things["place"] - player).tolist(), strict=True)
    animals = [
        (entity, gap) for entity, gap in near if gap < FURTHEST and esper.has_component(entity, BodyForm)
    ]
    for entity, gap in sorted(animals, key=lambda each: billing(*each)):
        kind = esper.component_for_entity(entity, Kind)
        if esper.has_component(entity, Roams) or not (kind.species and kind.species.habits):
            continue
        rarity = rarity_due(kind, False, vigil, step)
        if rarity and gap < rarity.within and not (rarity.at_water or rarity.cue is Cue.CHASE):
            esper.add_component(entity, Showing(step, step + steps_of(rarity)))
            vigil.shown[kind.name, False] = step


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
            cast_roamers(vigil, player, step)
            cast_idlers(vigil, player, step)

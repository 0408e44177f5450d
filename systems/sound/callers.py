"""Choose which things call: an animal that bolts or shows off, and any other now and then.

Reads Angled, Bike, BodyForm, Clock, Conduct, Controls, Encounter, Followed, Kind, LastStep, Listener,
Photographer, Player, Roaming, Roams, Rules, SceneryIndex, Showing and SunPath; writes Callers.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import esper
import numpy as np

from components.animals import Doing
from components.movers import Encounter
from components.ride import Clock
from components.scenery import Kind, Layer
from components.sound import Callers, Calling, Listener
from components.values.call import Call
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.values.sun import SunPath
from components.world import the
from systems.common.acoustics import EARSHOT
from systems.common.animals import doing_words
from systems.common.scenery_index import SceneryIndex

CALLS_WITHIN = 110.0  # metres; further off, a call would be too faint to be worth its turn
MAX_CONSIDERED, NEAREST_OF_EACH, MAX_CANDIDATES = 80, 4, 12
MAX_CALLS = MAX_LOOPS = 3
REST = 3.0, 7.0  # seconds from a call in which no other of its sound starts idly: at least, and at most
EXCITED_REST = 1.5  # the same, for an excited one
PITCH_SPREAD = 0.12
YOUNG_PITCH = 0.4  # pitch goes as this power of the tallest one's height over the caller's own


class Candidate(NamedTuple):
    gap: float
    entity: int
    place: complex
    kind: Kind
    call: Call
    height: float


def candidates(place: complex, kinds: dict[int, Kind]) -> list[Candidate]:
    """The nearest few of each kind that has a call, nearest first."""
    things = the(SceneryIndex).near(place, EARSHOT)
    meshes = things["mesh"]
    has_call = np.bincount(meshes) > 0
    for mesh in has_call.nonzero()[0].tolist():
        if mesh not in kinds:
            kinds[mesh] = esper.component_for_entity(int(things["entity"][(meshes == mesh).argmax()]), Kind)
        has_call[mesh] = kinds[mesh].call is not None
    things = things.take(has_call[meshes].nonzero()[0])
    gaps = np.where((things["opacity"] > 0) & (things["height"] > 0), np.abs(things["place"] - place), np.inf)
    order = np.lexsort((things["entity"], gaps))[:MAX_CONSIDERED]
    columns = (things[name][order].tolist() for name in ("entity", "place", "mesh", "height"))
    found, counts = [], defaultdict[Kind, int](int)
    for gap, entity, at, mesh, height in zip(gaps[order].tolist(), *columns, strict=True):
        counts[kind := kinds[mesh]] += 1
        if gap < EARSHOT and kind.call and counts[kind] <= NEAREST_OF_EACH:
            found.append(Candidate(gap, entity, at, kind, kind.call, height))
    return found[:MAX_CANDIDATES]


def pitch_of(caller: Candidate, near: list[Candidate], step: int) -> float:
    """An animal has a voice of its own, which is never quite the same twice."""
    if not caller.kind.species:
        return 1.0
    tallest = max(each.height for each in near if each.kind is caller.kind)
    own = 1 + PITCH_SPREAD * (hashed(2, caller.entity, 0) + hashed(2, caller.entity, step) - 1) / 2
    return own * math.pow(min(tallest / caller.height, 2), YOUNG_PITCH)


def in_voice(caller: Candidate, doing: str | None) -> Candidate:
    """Its rare thing may have a call of its own."""
    call, species = caller.kind.rare_call, caller.kind.species
    return caller._replace(call=call) if call and species and doing == species.rare else caller


def excited_among(near: list[Candidate], doings: Sequence[str | None]) -> set[int]:
    excited = set()
    for each, doing in zip(near, doings, strict=True):
        encounter, species = esper.try_component(each.entity, Encounter), each.kind.species
        is_moving = encounter and Encounter.WAITING < encounter.frame < Encounter.OVER
        if is_moving or (
            doing and doing in (Doing.RUNNING, Doing.FLYING, Doing.SHIELDING, species and species.rare)
        ):
            excited.add(each.entity)
    return excited


def starts_calling(caller: Candidate, callers: Callers, is_excited: bool, step: int) -> bool:
    call = caller.call
    if is_excited:
        others = (each.began for each in callers.calling.values() if each.call == call)
        return all(step - began > EXCITED_REST * STEPS_PER_SECOND for began in others)
    odds = Listener.SURVEY_STEPS / STEPS_PER_SECOND / call.every
    return step >= callers.quiet_until.get(call.sound, 0) and hashed(1, caller.entity, step) < odds


class ChooseCallers(esper.Processor):
    def process(self) -> None:
        listener, callers = the(Listener), the(Callers)
        if not listener.surveys:
            return
        step, found = listener.step, candidates(listener.place, callers.kinds)
        is_night = the(SunPath).place(the(Clock).step)[1] < 0
        near = [each for each in found if each.call.every and each.gap < CALLS_WITHIN]
        doings = doing_words(the(SceneryIndex).rows_of([each.entity for each in near])) if near else []
        near = list(map(in_voice, near, doings))
        excited, places = excited_among(near, doings), {each.entity: each.place for each in found}
        if listener.has_jumped:
            callers.calling, callers.quiet_until, callers.excited = {}, {}, excited
        newly_excited, callers.excited = excited - callers.excited, excited
        callers.calling = calling = {
            entity: each._replace(place=places.get(entity, each.place))
            for entity, each in callers.calling.items()
            if each.call.every and step - each.began < each.call.seconds * STEPS_PER_SECOND / each.pitch
        }
        for caller in near:
            entity, call = caller.entity, caller.call
            is_roosting = is_night and caller.kind.layer is Layer.FLOCK
            if len(calling) == MAX_CALLS or entity in calling or is_roosting:
                continue
            if starts_calling(caller, callers, entity in newly_excited, step):
                calling[entity] = Calling(call, step, pitch_of(caller, near, step), caller.place)
                rest = min(REST[0] + (REST[1] - REST[0]) * hashed(3, entity, step), call.every / 2)
                callers.quiet_until[call.sound] = step + round(rest * STEPS_PER_SECOND)
        loops = [each for each in found if not each.call.every][:MAX_LOOPS]
        calling |= {each.entity: Calling(each.call, step, 1.0, each.place) for each in loops}

"""Choose which things call: an animal that bolts or shows off, and any other now and then.

Reads Clock, Encounter, Kind, Listener, Roaming, Roams, SceneryIndex and SunPath; writes Callers.
"""

from typing import NamedTuple

import esper
import numpy as np

from components.animals import Doing
from components.index import SceneryIndex
from components.movers import Encounter
from components.scenery import Kind, Layer
from components.sound import Callers, Calling, Listener
from components.values.call import Call
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.values.sun import SunPath
from components.world import the
from systems.common.animals import doing_words
from systems.common.hearing import EARSHOT

CALLS_WITHIN = 110.0  # metres; further off, a call would be too faint to be worth its turn
NEAREST_OF_EACH, MAX_CANDIDATES = 4, 16
MAX_CALLS = MAX_LOOPS = 3
REST = 3.0, 7.0  # seconds from a call in which no other of its sound starts idly: at least, and at most
EXCITED_REST = 1.5  # the same, for an excited one
PITCH_SPREAD = 0.12
YOUNG_PITCH = 0.4  # pitch goes as this power of the tallest one's height over the caller's own


class Candidate(NamedTuple):
    gap: float
    entity: int
    kind: Kind
    call: Call
    smallness: float


def candidates(place: complex) -> list[Candidate]:
    """The nearest things that have a call, nearest first."""
    things = the(SceneryIndex).near(place, EARSHOT)
    entities, meshes, heights = things["entity"], things["mesh"], things["height"]
    gaps = np.where(things["opacity"] > 0, np.abs(things["place"] - place), np.inf)
    # Things with one mesh are of one kind, so only the first of each is looked up.
    firsts = entities[np.unique(meshes, return_index=True)[1]].tolist()
    found = []
    for kind in dict.fromkeys(esper.component_for_entity(entity, Kind) for entity in firsts):
        if kind.call:
            first_mesh = the(SceneryIndex).mesh_of(kind, 0)
            (rows,) = ((meshes >= first_mesh) & (meshes < first_mesh + len(kind.poses))).nonzero()
            tallest = heights[rows].max()
            found += [
                Candidate(
                    float(gaps[row]), int(entities[row]), kind, kind.call, float(tallest / heights[row])
                )
                for row in rows[gaps[rows].argsort(kind="stable")[:NEAREST_OF_EACH]]
                if gaps[row] < EARSHOT and heights[row] > 0
            ]
    return sorted(found, key=lambda each: each[:2])[:MAX_CANDIDATES]


def excited_among(near: list[Candidate]) -> set[int]:
    excited = set()
    entities, gaps = np.array([each.entity for each in near]), np.array([each.gap for each in near])
    for each, doing in zip(near, doing_words(entities, gaps) if near else (), strict=True):
        encounter, species = esper.try_component(each.entity, Encounter), each.kind.species
        is_moving = encounter and Encounter.WAITING < encounter.frame < Encounter.OVER
        if is_moving or (doing and doing in (Doing.RUNNING, species and species.rare)):
            excited.add(each.entity)
    return excited


class ChooseCallers(esper.Processor):
    def process(self) -> None:
        listener, callers = the(Listener), the(Callers)
        if not listener.surveys:
            return
        step, is_night = listener.step, the(SunPath).place(listener.step)[1] < 0
        found = candidates(listener.place)
        near = [each for each in found if each.call.every and each.gap < CALLS_WITHIN]
        excited = excited_among(near)
        if listener.has_jumped:
            callers.calling, callers.quiet_until, callers.excited = {}, {}, excited
        calling = {
            entity: each
            for entity, each in callers.calling.items()
            if each.call.every and step - each.began < each.call.seconds * STEPS_PER_SECOND / each.pitch
        }
        newly_excited, callers.excited = excited - callers.excited, excited
        for _, entity, kind, call, smallness in near:
            if len(calling) == MAX_CALLS or entity in calling or (is_night and kind.layer is Layer.FLOCK):
                continue
            if entity in newly_excited:
                others = (each.began for each in calling.values() if each.call == call)
                starts = all(step - began > EXCITED_REST * STEPS_PER_SECOND for began in others)
            else:
                odds = Listener.SURVEY_STEPS / STEPS_PER_SECOND / call.every
                starts = step >= callers.quiet_until.get(call.sound, 0) and hashed(1, entity, step) < odds
            if starts:
                own = 1 + PITCH_SPREAD * (hashed(2, entity, 0) + hashed(2, entity, step) - 1) / 2
                pitch = own * min(smallness, 2) ** YOUNG_PITCH if kind.species else 1.0
                calling[entity] = Calling(call, step, pitch)
                rest = min(REST[0] + (REST[1] - REST[0]) * hashed(3, entity, step), call.every / 2)
                callers.quiet_until[call.sound] = step + round(rest * STEPS_PER_SECOND)
        loops = [each for each in found if not each.call.every][:MAX_LOOPS]
        callers.calling = calling | {each.entity: Calling(each.call, step, 1.0) for each in loops}

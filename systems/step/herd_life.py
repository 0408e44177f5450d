"""Rules 1: decide what each undisturbed herd does next: wander, drink, rest, or sleep through the night.

Reads Bike, Clock, Habitat, Herds and SunPath; writes Mood and Roaming.
"""

import cmath
import math
from dataclasses import replace

import esper
import numpy as np

from components.animals import Doing, Herd
from components.ride import Bike, Clock
from components.roaming import Mood, Roaming
from components.values.chance import hashed
from components.values.habitat import Going
from components.values.spaces import Points
from components.values.sun import SunPath, darkness_at
from components.world import the
from systems.common.riders import nearest_bike
from systems.common.roaming import arrival, awake_herds, pace_of, places_of, send, states_of, ways_to

NIGHT = 0.75  # the darkness in which they lie down
THIRST = 0.3  # the share of decisions that look for water
BEARINGS = np.exp(2j * np.pi * np.arange(12) / 12)
LONGEST_WALK, STRAYING = 14.0, 1.6  # metres; and heights that each strays from its place in the herd
RESTS = 180, 400  # steps after a walk: at least, and up to this many more
LINGERING, LINGERS_WITHIN = 0.2, 90.0  # metres a step, and metres
RARE_WHEN_LINGERING = 0.45  # the share of decisions that give a slow rider something rare to see


def _formation(herd: Herd, shift: complex, step: int) -> Points:
    """Each adult's place in the herd, roughly, and each young one beside its mother."""
    angles, reaches = ([hashed(seed, entity, step) for entity in herd.members] for seed in (11, 12))
    strays = np.exp(2j * np.pi * np.array(angles)) * herd.height
    adults = herd.starts + shift + STRAYING * strays * reaches
    is_young = np.array(herd.mothers) != np.arange(len(adults))
    return np.asarray(adults[list(herd.mothers)] + is_young * strays)


def _walk(herd: Herd, states: list[Roaming], targets: Points, step: int, to_drink: bool = False) -> None:
    ends, stopped_by = ways_to(herd, places_of(states), targets)
    for state, mother, end, going in zip(
        states, herd.mothers, ends.tolist(), stopped_by.tolist(), strict=True
    ):
        whim = hashed(13, herd.members[mother], step)
        pace = pace_of(herd, Doing.WALKING) * (0.85 + 0.3 * whim)
        send(state, end, Doing.WALKING, pace, step + int(70 * whim))
        if to_drink and going == Going.WATER:
            state.then, state.since = Doing.DRINKING, step


def _drink(herd: Herd, states: list[Roaming], step: int) -> bool:
    """Walk to the nearest water, if there is any in reach."""
    first, places = herd.homes[0], places_of(states)
    alone = replace(herd, homes=herd.homes[:1])
    ends, stopped_by = ways_to(alone, places[:1], first + herd.roam * BEARINGS[:, None])
    if not len(shores := ends[stopped_by == Going.WATER]):
        return False
    shore = shores[np.abs(shores - places[0]).argmin()]
    onward = cmath.rect(1, cmath.phase(shore - places[0]))
    line = ((places - places[0]) / onward).imag
    _walk(herd, states, shore + onward * (8 + 0.6j * line), step, to_drink=True)
    return True


def _wander(herd: Herd, states: list[Roaming], step: int) -> None:
    first = herd.leader
    now = complex(np.mean(places_of(states) - herd.starts))
    reach = 0.8 * herd.roam * math.sqrt(hashed(14, first, step))
    way = cmath.rect(reach, math.tau * hashed(15, first, step)) - now
    _walk(herd, states, _formation(herd, now + way * min(1, LONGEST_WALK / (abs(way) or 1)), step), step)


def _stay(states: list[Roaming], doing: Doing, step: int) -> None:
    for state in states:
        if state.then is not doing:
            state.target, state.speed, state.then, state.since = state.place, 0.0, doing, step


def decide(herd: Herd, mood: Mood, bike: Bike, is_night: bool, step: int) -> None:
    states, first = states_of(herd), herd.leader
    lingers = bike.speed < LINGERING and abs(states[0].place - bike.place) < LINGERS_WITHIN
    rest = RESTS[0] + int(RESTS[1] * hashed(16, first, step))
    if is_night:
        _stay(states, Doing.LYING, step)
    elif lingers and herd.species.rare and hashed(17, first, step) < RARE_WHEN_LINGERING:
        _stay([min(states, key=lambda state: abs(state.place - bike.place))], Doing.RARE, step)
        rest = RESTS[0]
    elif herd.afloat or hashed(18, first, step) > THIRST or not _drink(herd, states, step):
        _wander(herd, states, step)
    mood.until = max(arrival(states), step) + rest


class LeadHerds(esper.Processor):
    def process(self) -> None:
        for herd, mood in awake_herds():
            if (step := the(Clock).step) >= mood.until and not mood.crossing:
                is_night = darkness_at(the(SunPath).place(step)[1]) > NIGHT
                decide(herd, mood, nearest_bike(herd.homes[0]), is_night, step)

"""Crouch, cut the engine, get off the bike or on it, and walk.

Reads Bike, Controls, Footing, Land and Ponds; writes Photographer. Replays depend on this.
"""

import esper
import numpy as np

from components.photographer import Photographer, Stance
from components.ride import Bike, Controls, Footing
from components.values.numbers import toward
from systems.common.footholds import footholds

CROUCHING = 0.1  # of the way down, each step


def _walk(person: Photographer, place: complex, stride: complex) -> None:
    elevation = float(footholds(np.array([place + stride]), person.elevation)[0][0]) if stride else None
    person.rise = 0.0 if elevation is None else elevation - person.elevation
    person.place, person.stride, person.elevation = place + stride, stride, person.elevation + person.rise


def move(person: Photographer, stance: Stance, bike: Bike, footing: Footing) -> None:
    person.crouch = toward(person.crouch, float(stance.crouches), CROUCHING)
    person.is_engine_cut = stance.cuts_engine or stance.dismounts
    if not stance.dismounts:
        person.place, person.stride, person.rise = None, 0j, 0.0
    elif person.place is not None:
        _walk(person, person.place, stance.walk)
    elif not bike.speed:
        person.place, person.elevation = bike.place, footing.elevation


class MovePhotographers(esper.Processor):
    def process(self) -> None:
        people = esper.get_components(Photographer, Controls, Bike, Footing)
        for _, (person, controls, bike, footing) in people:
            move(person, controls.stance, bike, footing)

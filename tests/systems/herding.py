"""A herd for one system to be tested on, under rules 1 unless other Rules are given."""

from dataclasses import replace

import esper
import numpy as np

from components.animals import AnimalPose, Roams, Species, Temper
from components.ride import Clock, Rules
from components.roaming import Mood, Roaming
from components.values.habitat import Habitat
from components.world import the
from systems.start.herds import FindHerds
from systems.step.wake_herds import WakeHerds
from tests.systems.staging import BOARD, ride_to, road, stage, thing

POND = np.array([(280 + 40j, 320 + 40j, 320 + 60j), (280 + 40j, 320 + 60j, 280 + 60j)])


def beast(temper=Temper.SHY, **species):
    return replace(BOARD, poses=BOARD.poses * len(AnimalPose), species=Species(temper, "yawning", **species))


def wild(*given, obstacles=(), solids=(), trees=()):
    """A straight road, with a pond from 40 to 60 m right of it, at 300 m.

    Obstacles are 3 m in radius, or else slender trees of the heights that are given.
    """
    straight = road((2000,))
    radii = np.full(len(obstacles), 0.3 if trees else 3.0)
    habitat = Habitat(straight.paving, None, POND, np.array(obstacles, complex), radii)
    stage(straight, Rules(1), replace(habitat, solids=lambda: solids, tree_heights=np.array(trees)), *given)


def herd(*places, kind=None, roam=40.0, heights=None):
    kind = kind or beast()
    entities = [
        thing(place.real, place.imag, height, kind)
        for place, height in zip(places, heights or [2.0] * 30, strict=False)
    ]
    for entity in entities:
        esper.add_component(entity, Roams(roam))
    return entities


def wake(bike_at=100.0, speed=0.0):
    """Returns the states of all that wake, in order."""
    FindHerds().process()
    ride_to(bike_at, speed=speed / 30)
    the(Clock).step = 1
    WakeHerds().process()
    return [state for _, state in sorted(esper.get_component(Roaming))]


def moods():
    return [mood for _, mood in sorted(esper.get_component(Mood))]

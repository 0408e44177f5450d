"""Sink the animals that wade in or dive, and bring them up again.

Reads Errand, Habitat, Physique and Wader; writes Conduct.
"""

import esper

from components.animals import Conduct, Doing
from components.values.habitat import Habitat
from components.values.numbers import toward
from components.wildlife import Errand, Physique, Wader
from components.world import the
from systems.common.errands import DRY, WET
from systems.common.idling import SINKING, dive_of

SHELVES = 0.4, 1.2, 2.4  # metres from the shore at which the water gets deeper
BATH = 0.75  # how deep it wades, as a share of its herd's girth
DEEPEST_BATH = 0.45  # of its own height, so that a calf's head stays out
SWIMMING = 0.6  # of the height of one that is at home in it
AROUND = 1, 1j, -1, -1j


def depth_of(physique: Physique, place: complex) -> float:
    """The share of its height that is under water there."""
    habitat = the(Habitat)
    shelves = sum(
        all(habitat.allows(place + way * off, physique.girth, WET) for way in AROUND) for off in SHELVES
    )
    bath = min(BATH * physique.girth / physique.height, DEEPEST_BATH)
    return (SWIMMING if physique.habits.bolts_to_water else bath) * shelves / len(SHELVES)


def may_change_depth(errand: Errand, conduct: Conduct) -> bool:
    may_be_wet = bool(conduct.sunk) or errand.goings != DRY
    return may_be_wet and (errand.is_underway or conduct.doing is Doing.BATHING)


class SinkWaders(esper.Processor):
    def process(self) -> None:
        for _, (_, physique, errand, conduct) in esper.get_components(Wader, Physique, Errand, Conduct):
            if physique.afloat:
                wanted = dive_of(physique.species) if conduct.doing is Doing.SUBMERGED else 0.0
                conduct.sunk = toward(conduct.sunk, wanted, SINKING)
            elif may_change_depth(errand, conduct):
                conduct.sunk = toward(conduct.sunk, depth_of(physique, errand.place), SINKING / 2)

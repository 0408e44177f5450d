"""Find what a scatter has strewn on the water.

Those things are hidden and not removed, since a level's fingerprint counts them and must not depend on the
land. Only deep water hides them, and a bike is put back before it gets that far.
"""

import numpy as np

from components.index import ABOVE_OWN_ROAD
from components.level import Land, Road
from components.values.terrain import Material
from game.level.placement import Placement, places_of
from systems.step.footing import AROUND

SWIMMERS = {"duck"}


def flooded(things: dict[int, Placement], road: Road, land: Land) -> list[int]:
    """The entities to hide."""
    if not land.floods:
        return []
    strewn = {
        entity: thing
        for entity, thing in things.items()
        if thing.scattered and not thing.lift and thing.kind.name not in SWIMMERS
    }
    placements = list(strewn.values())
    places = places_of(placements, road.route)
    segments = np.array([thing.segment for thing in placements], np.intp)
    below = road.profile.beside(segments, np.array([thing.along for thing in placements])) + ABOVE_OWN_ROAD
    wet = np.arange(len(placements))
    for offset in AROUND:
        wet = wet[land.terrain.surface(places[wet] + offset, below[wet]).materials == Material.WATER]
    entities: list[int] = np.array(list(strewn), np.intp)[wet].tolist()
    return entities

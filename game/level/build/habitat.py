"""The Habitat of a level's roaming animals."""

import numpy as np

from components.level import Land, Ponds, Road
from components.scenery import Kind, Layer
from components.values.habitat import Habitat
from game.level.placement import Placement, places_of, roam_of

OVERHEAD = 2.0  # metres of lift that animals pass under


def radius_for_animals(thing: Placement) -> float:
    """A building's corners reach further than the circle that stops a bike."""
    kind, mesh = thing.kind, thing.kind.poses[0]
    if kind.barrier:
        return (thing.length or thing.height) / 2
    return thing.height * (
        max(kind.girth, mesh.footing) if kind.girth and mesh.stance == "fixed" else kind.girth
    )


def is_in_animals_way(thing: Placement) -> bool:
    return thing.lift < OVERHEAD and not roam_of(thing) and radius_for_animals(thing) > 0


def is_leafy(kind: Kind) -> bool:
    """Rocks and mounds are painted among the trees, but the wind does not move them."""
    return kind.layer is Layer.TREE and kind.sway > 0


def habitat_of(road: Road, land: Land, ponds: Ponds, placements: list[Placement]) -> Habitat | None:
    if not any(each.behaviours and roam_of(each) for each in placements):
        return None
    fixed = [each for each in placements if is_in_animals_way(each)]
    terrain = (lambda: land.terrain.ridden) if land.is_hilly else None
    radii = np.array([radius_for_animals(each) for each in fixed])
    water, places = ponds.corners[ponds.is_water], places_of(fixed, road.route)
    trees = np.array([each.height * is_leafy(each.kind) for each in fixed])
    return Habitat(road.paving, terrain, water, places, radii, lambda: (road.walls, land.solids), trees)

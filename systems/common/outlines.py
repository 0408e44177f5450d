"""The ground that solid things take up."""

import numpy as np

from components.values.footprint import Footprint, footprint_of
from components.values.spaces import Rows
from components.world import the
from systems.common.scenery_index import SceneryIndex

WIDEST_THING = 40.0  # metres


def outlines_of(things: Rows) -> list[Footprint]:
    """As a sport bike meets them: a building is its walls, a rail a line, and anything else a circle."""
    meshes, is_walled = the(SceneryIndex).mesh_table.meshes, things["wall_reach"] > 0
    fields = things.compress(is_walled)[["mesh", "place", "bearing", "height", "length", "mirrored"]]
    plain = things.compress(~is_walled)
    lengths = np.where(plain["length"] > 0, plain["length"], plain["height"]) * plain["barrier"]
    halves = lengths / 2 * np.exp(1j * plain["bearing"])
    return [
        Footprint(plain["place"] - halves, plain["place"] + halves, plain["girth"] * plain["height"]),
        *(footprint_of(meshes[mesh]).placed(*shape) for mesh, *shape in fields.tolist()),
    ]

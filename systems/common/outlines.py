"""Which things are solid, and the ground that they take up. Replays depend on this."""

import numpy as np

from components.values.footprint import Footprint, footprint_of
from components.values.spaces import Floats, Mask, Rows
from components.world import the
from systems.common.scenery_index import SceneryIndex

WIDEST_THING = 40.0  # metres
HEADROOM = 1.5  # metres; a bike passes under what is lifted higher
OTHER_LEVEL = 4.0  # metres; a bridge is at least 5 above what it crosses


def are_at_bike_height(things: Rows) -> Mask:
    return np.asarray((things["lift"] < HEADROOM) & (things["lift"] + things["height"] > 0))


def are_level_with(things: Rows, elevations: Floats | float) -> Mask:
    """They are not under the bridge that a bike is on, or on one over it."""
    feet = things["ground"] - elevations
    return np.asarray((feet < OTHER_LEVEL) & (feet + things["height"] > 1 - OTHER_LEVEL))


def reaches_of(things: Rows) -> Floats:
    """Metres from its place, beyond which no part of each can be."""
    sizes = np.maximum(things["height"], things["length"])
    reaches: Floats = sizes * (things["girth"] + things["wall_reach"] + 1)
    return reaches


def plain_outlines(things: Rows) -> Footprint:
    """A rail is a line, and anything else a circle."""
    lengths = np.where(things["length"] > 0, things["length"], things["height"]) * things["barrier"]
    halves = lengths / 2 * np.exp(1j * things["bearing"])
    return Footprint(things["place"] - halves, things["place"] + halves, things["girth"] * things["height"])


def wall_outlines(things: Rows) -> list[Footprint]:
    """Of things that have walls."""
    meshes = the(SceneryIndex).mesh_table.meshes
    fields = things[["mesh", "place", "bearing", "height", "length", "mirrored"]]
    return [footprint_of(meshes[mesh]).placed(*shape) for mesh, *shape in fields.tolist()]


def outlines_of(things: Rows) -> list[Footprint]:
    """As a sport bike meets them."""
    is_walled = things["wall_reach"] > 0
    return [plain_outlines(things.compress(~is_walled)), *wall_outlines(things.compress(is_walled))]

"""A thing as a row of a numpy array: its Placed, Kind and Sprite, and what it stands on."""

import numpy as np

from components.values.spaces import Mask, Rows

KIND_FIELDS = (
    "layer",
    "culling",
    "girth",
    "barrier",
    "shadow",
    "shine",
    "sighted",
    "sway",
    "lights_up",
    "lamplight",
    "wall_reach",
    "has_body",
)
SPRITE_FIELDS = ("height", "mirrored", "length", "tilt", "opacity")
ROW = np.dtype(
    [
        ("place", "c16"),
        ("entity", "i8"),
        ("mesh", "i8"),
        ("standing_mesh", "i4"),  # an animal's first pose, if it has them all; otherwise -1
        ("color", "f4", (3,)),
        ("ground", "f4"),  # the elevation of what it stands on; NaN until that is wanted
        ("slope", "c8"),
        ("in_water", "?"),  # on flat land, known only of solid animals
        *((name, "f4") for name in ("bearing", "lift", *SPRITE_FIELDS, *KIND_FIELDS)),
    ],
    align=True,
)
BOUNDS = np.dtype([("place", "c16"), ("radius", "f8"), ("size", "f8")])
"""Enough of a row to cull it by. The size is its height, or infinite if it is never too small to be drawn."""


def are_solid(things: Rows) -> Mask:
    return np.asarray(things["girth"] + things["barrier"] + things["wall_reach"] > 0)

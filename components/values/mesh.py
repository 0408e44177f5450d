"""The shared shape of a kind of thing.

A mesh's corners are rows of vertex attributes. Rendering gives each thing an instance matrix that maps them
to a finished vertex, so one matrix product places, sizes, turns, paints and lights a whole group.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from components.values.spaces import Floats32

ONE = 0
X, Y, Z = 1, 2, 3  # right, up and ahead, in heights of the thing
ROD_X, ROD_Y = 4, 5  # from a rod's axis to its edge, always across the view
LIT = slice(6, 9)  # a colour of its own, which the sky lights
PAINT = 9  # this much of the Sprite's colour
RELIEF = 10  # and this much more of it, close to
LAMP = slice(11, 15)  # premultiplied RGBA that the sighting's glow scales, and night does not dim
COVER = 15
PICTURE_U, PICTURE_V = 16, 17
ATTRIBUTES = 18

MAX_DETAILS = 4
MAX_VIEWS = 16


class Picture(Protocol):
    def page(self, side: int, rough: bool = False) -> NDArray[np.uint8]:
        """The picture on a square page of premultiplied RGBA, top row first. A rough one is quick."""


@dataclass(frozen=True, slots=True)
class Detail:
    """One level of detail: a (triangle, corner, attribute) array, in paint order, for each view.

    There is no depth buffer, so a solid has its faces ready sorted for each way that it may be seen from.
    """

    views: tuple[Floats32, ...]
    from_pixels: float = 0.0


@dataclass(frozen=True, eq=False)
class Mesh:
    details: tuple[Detail, ...]
    """Finest first. The last is for any size."""
    stance: str = "flat"
    """`flat` faces the screen, `round` faces the eye, and `fixed` keeps its bearing."""
    picture: Picture | None = None
    on_demand: bool = False
    """Its picture has no atlas page of its own, and is drawn at the size that it is seen at."""
    dissolves: bool = True
    """Its levels of detail differ enough to be dissolved into each other."""

    @cached_property
    def radius(self) -> float:
        """How far it reaches from its foot, sideways, in heights."""
        finest = self.details[0].views[0]
        return float(np.hypot(finest[..., X], finest[..., Z]).max())

    @cached_property
    def footing(self) -> float:
        """The same, of only the parts that touch the ground."""
        finest = self.details[0].views[0]
        lowest = finest[finest[..., Y] < finest[..., Y].min() + 0.06]
        return float(np.hypot(lowest[:, X], lowest[:, Z]).max())

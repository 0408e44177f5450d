"""The shared shape of a kind of thing.

A mesh's corners are rows of vertex attributes. They are uploaded once, and a frame gives each thing a row
that says how they are placed, sized, turned, painted and lit: see instances.py.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from components.values.spaces import Floats32

# A shader reads them four at a time: see meshes.glsl.
X, Y, Z = 0, 1, 2  # right, up and ahead, in heights of the thing
ROD_X, ROD_Y = 3, 4  # from a rod's axis to its edge, always across the view
PAINT = 5  # this much of the Sprite's colour
RELIEF = 6  # and this much more of it, close to
COVER = 7
LIT = slice(8, 11)  # a colour of its own, which the sky lights
LAMP = slice(12, 16)  # premultiplied RGBA that the sighting's glow scales, and night does not dim
PICTURE_U, PICTURE_V = 16, 17
ATTRIBUTES = 20

MAX_DETAILS = 4
MAX_VIEWS = 16
MAX_CASTING = 130, 30  # triangles, in a level of detail that casts a near shadow, and a far one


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

    @cached_property
    def shadow_details(self) -> tuple[int, ...]:
        """The numbers of the levels of detail that cast its shadow: near by, and further off."""
        counts = [len(detail.views[0]) for detail in self.details[:-1]]
        return tuple(sum(count > most for count in counts) for most in MAX_CASTING)

    def view_from(self, aspect: float) -> int:
        """The number of its view, along a line that is so many radians to the right of its bearing."""
        views = len(self.details[0].views)
        return math.floor(aspect * views / math.tau) % views

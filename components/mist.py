"""Mist, which lies low on the land. It is only drawn: unlike fog, it changes no ride."""

from typing import NamedTuple

import numpy as np

from components.values.spaces import Floats

HALF_AT, DEPTH = 60.0, 7.5  # metres: to where half of it is seen, and up to where it has mostly thinned out


class Mist(NamedTuple):
    thickness: float
    """From 0 to 1."""
    floor: float
    """Metres above the eye at which it is thickest."""

    def at(self, distances: Floats, rises: Floats) -> Floats:
        """The share of a colour that it replaces, so far off and above the eye, as mist.glsl has it."""
        squares = distances**2
        lowness = np.exp(-np.maximum(rises - self.floor, 0) / DEPTH)
        return self.thickness * squares / (squares + HALF_AT**2) * lowness

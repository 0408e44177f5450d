"""What casts a shadow in a frame, a row each. draping.glsl flattens its triangles onto the ground.

A point of a shadow is `away from the sun + to the right * 1j`, in metres from where the shadow starts.
"""

from typing import NamedTuple

import numpy as np

from components.values.clip import cut_triangles
from components.values.mesh import COVER, Y
from components.values.spaces import Floats32, Ints, Rows

SHADOWS_FADE_FROM, SHADOW_REACH = 32.0, 65.0  # metres ahead; further off, a shadow is a mere line
SLICES = 6


class Caster(NamedTuple):
    start: complex
    """`forward + right * 1j`, from the camera."""
    away: complex
    """A metre away from the sun, in the same way."""
    x: complex
    y: complex
    z: complex
    rod: complex
    """What a unit of the mesh's X, Y, Z and ROD_X adds to a point of the shadow."""
    level: float
    """Of the ground that it stands on, above the eye."""
    pixels: float = 0.0
    page: float = -1.0
    """If it has a picture: its height on the screen, and its page of the atlas."""


# A shader reads four floats at a time, so the row is padded.
CASTER = np.dtype({"names": Caster._fields, "formats": ["c8"] * 6 + ["f4"] * 3, "itemsize": 64})


def sliced(triangles: Floats32) -> Floats32:
    """Those of a mesh that stop light, cut into level slices, so that their shadow can follow a hill."""
    rest, slices = triangles[triangles[..., COVER].any(axis=1)], []
    for level in np.arange(1, SLICES, dtype=np.float32) / SLICES:
        slices.append(cut_triangles(rest, level - rest[..., Y])[0])
        rest = cut_triangles(rest, rest[..., Y] - level)[0]
    return np.concatenate((*slices, rest))


class Casters(NamedTuple):
    rows: Rows = np.empty(0, CASTER)
    variants: Ints = np.empty(0, np.intp)
    """The number of each one's shape, among the MeshTable's `casters`."""

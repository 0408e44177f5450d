"""Soft discs that face the camera, for glows and smoke."""

import math
from functools import cache

import numpy as np

from components.values.lens import NEAR_PLANE
from components.values.spaces import FLAT_COLUMNS, FORWARD, RGBA, RIGHT, UP, Floats, Floats32, ScreenTriangles

SIDES = 12
_RIM = np.exp(1j * math.tau * np.arange(SIDES + 1) / SIDES)
FAN = np.column_stack((np.zeros(SIDES), _RIM[:-1], _RIM[1:]))
IN_FRONT = 0.85  # their depths are scaled by this, so that the bike and the land do not cut into them
TOO_NEAR = 2 * NEAR_PLANE


@cache
def _spreader(rim: float) -> Floats32:
    """The matrix that turns a puff's middle corner, followed by its radius in pixels, into its triangles."""
    matrix = np.zeros((FLAT_COLUMNS + 1, SIDES, 3, FLAT_COLUMNS), np.float32)
    matrix[:-1] = np.eye(FLAT_COLUMNS)[:, None, None]
    matrix[RGBA, :, 1:] *= rim
    matrix[FORWARD] *= IN_FRONT
    matrix[-1, ..., RIGHT], matrix[-1, ..., UP] = FAN.real, FAN.imag
    return matrix.reshape(FLAT_COLUMNS + 1, -1)


def _spread(middles: Floats32, rim: float) -> ScreenTriangles:
    return ScreenTriangles((middles @ _spreader(rim)).reshape(-1, 3, FLAT_COLUMNS))


def puffs(centres: Floats, radii: Floats, colors: Floats, focal: float, rim: float) -> ScreenTriangles:
    """From metres from the eye. Each fades from its premultiplied colour to that share of it at its rim."""
    middles = np.concatenate((centres, colors, radii[:, None]), axis=1, dtype=np.float32)
    middles = middles.compress(centres[:, FORWARD] > TOO_NEAR, axis=0)
    scales = focal / middles[:, FORWARD, None]
    middles[:, RIGHT : UP + 1] *= scales
    middles[:, -1:] *= scales
    return _spread(middles, rim)


def glow(centre: Floats, radius: float, color: Floats, focal: float) -> list[ScreenTriangles]:
    """One puff that fades to nothing, unless it is too near to see."""
    right, up, forward = centre.tolist()
    if forward <= TOO_NEAR:
        return []
    scale = focal / forward
    middle = right * scale, up * scale, forward, *color.tolist(), radius * scale
    return [_spread(np.array(middle, np.float32), 0.0)]

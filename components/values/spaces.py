"""The coordinate spaces, a type for each, so that mypy rejects a mix-up.

A point on the ground is a complex number, `ahead + right * 1j`. Multiplying by `cmath.rect(1, angle)`
turns it to the right, which makes every change of frame one product and one sum.
"""

from collections.abc import Sequence
from typing import NewType

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Floats32 = NDArray[np.float32]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]
Points = NDArray[np.complex128]
Rows = NDArray[np.void]

RoadPoints = NewType("RoadPoints", Points)
"""`along + across * 1j`, each on a segment of its own."""

MapPoints = NewType("MapPoints", Points)
"""`north + east * 1j`, from the start of the route."""

RiderPoints = NewType("RiderPoints", Points)
"""`forward + right * 1j`, from the camera."""

RiderTriangles = NewType("RiderTriangles", Floats32)
"""(triangle, corner, column). The columns begin RIGHT, UP, FORWARD: metres from the eye."""

TrianglesAhead = NewType("TrianglesAhead", Floats32)
"""RiderTriangles that lie wholly at or past the near plane. Only `lens.cut_to_view` makes them."""

ScreenTriangles = NewType("ScreenTriangles", Floats32)
"""RIGHT and UP are pixels from the middle of the screen, before the roll. FORWARD is still metres."""

# The columns of every triangle. Colours are premultiplied, so a colour with no alpha adds light.
RIGHT, UP, FORWARD, RED, GREEN, BLUE, ALPHA = range(7)
RGB, RGBA = slice(RED, ALPHA), slice(RED, ALPHA + 1)
FLAT_COLUMNS = 7

# Standing things have these as well.
U, V, PAGE = 7, 8, 9  # a place in the atlas; the page is negative for plain colour
HAZE = 10
SPREAD_RIGHT, SPREAD_UP = 11, 12  # from a rod's axis to its edge
CLEARANCE = 13  # metres above the line of sight over the horizon
DEPTH_BIAS = 14  # metres that are taken off FORWARD for the depth test
THING_COLUMNS = 15

FAR = 2.0**20  # the depth of the sky, in metres
BAND_CORNERS = np.array([(0, 1, 3), (0, 3, 2), (2, 3, 5), (2, 5, 4)])
QUAD_CORNERS = np.array([(0, 1, 2), (0, 2, 3)])  # a four-sided polygon as two triangles


def flat_triangles(corners: Points, color: NDArray[np.floating] | tuple[float, ...]) -> ScreenTriangles:
    """Triangles in the far distance, from (n, 3) corners as `x + y * 1j` pixels."""
    triangles = np.empty((len(corners), 3, FLAT_COLUMNS), np.float32)
    triangles[..., RIGHT] = corners.real
    triangles[..., UP] = corners.imag
    triangles[..., FORWARD] = FAR
    triangles[..., RGBA] = color
    return ScreenTriangles(triangles)


def bands(half_width: float, heights: Sequence[float], colors: Sequence[Sequence[float]]) -> ScreenTriangles:
    """Two gradients across the screen, in the far distance, between three heights with a colour each."""
    edges = [
        (x, up, FAR, *color)
        for up, color in zip(heights, colors, strict=True)
        for x in (-half_width, half_width)
    ]
    return ScreenTriangles(np.array(edges, np.float32).take(BAND_CORNERS, axis=0))


def pairs(points: Points) -> Floats:
    """As shapely and scipy take them: with one more axis, for the real and the imaginary part."""
    return np.stack((points.real, points.imag), axis=-1)


def unpaired(coordinates: NDArray[np.floating]) -> Points:
    """Back from `pairs`."""
    points: Points = coordinates[..., 0] + 1j * coordinates[..., 1]
    return points


def doubled_areas(corners: Points) -> Floats:
    """Of (triangle, 3) corners: positive for one that faces up, and so runs clockwise from above."""
    areas: Floats = ((corners[:, 1] - corners[:, 0]).conj() * (corners[:, 2] - corners[:, 0])).imag
    return areas


def crossings(
    starts: Points | complex, ways: Points | complex, others: Points, their_ways: Points
) -> tuple[Floats, Floats]:
    """Where lines cross others: the share of its way along the one, and along the other. NaN if parallel."""
    gaps, skews = np.conj(others - starts), (np.conj(ways) * their_ways).imag
    skews = np.where(skews == 0, np.nan, skews)
    return (gaps * their_ways).imag / skews, (gaps * ways).imag / skews


def cell_keys(places: Points, size: float) -> Ints:
    """One number for each cell of a square grid, by which places can be sorted into their cells."""
    keys: Ints = ((places.real // size).astype(np.intp) << 32) + (places.imag // size).astype(np.intp)
    return keys

"""Choose which things are drawn, and in how much detail."""

import math

import numpy as np

from components.frame import MAX_DRAWN, Camera
from components.values import mesh
from components.values.spaces import Floats, Ints, Rows

MAX_OVERDRAW = 300  # times that the things' boxes may cover the picture


def variants(things: Rows, entries: Rows, pixels: Floats, directions: Floats) -> Ints:
    """One number for each thing's mesh, level of detail and view, from the bearing that it is seen on."""
    coarser = (pixels[:, None] < entries["from_pixels"]).view(np.uint8)
    aspect = (directions - things["bearing"]) * (entries["views"] / math.tau)
    views = np.floor(np.where(things["mirrored"], -aspect, aspect)).astype(np.intp) % entries["views"]
    numbers: Ints = (things["mesh"] * mesh.MAX_DETAILS + sum(coarser.T)) * mesh.MAX_VIEWS + views
    return numbers


def within_limits(rows: Ints, pixels: Floats, camera: Camera) -> Ints:
    """The largest of those rows, as many as a frame draws."""
    rows = rows[(-pixels[rows]).argsort(kind="stable")[:MAX_DRAWN]]
    screens = np.minimum(pixels[rows] ** 2 / (4 * camera.half_width * camera.half_height), 1)
    return rows[screens.cumsum() <= MAX_OVERDRAW]


def dissolved(numbers: Ints, entries: Rows, pixels: Floats) -> tuple[Ints, Ints, Floats]:
    """So that no tree pops, one that is near a change of detail is drawn in both, and one of them is faint.

    Returns the row, the variant and the opacity of everything to draw, in order of variant.
    """
    growth = pixels[:, None] - entries["from_pixels"]
    spans = entries["dissolves_over"]
    twice, _ = changing = ((growth >= 0) & (growth < spans)).nonzero()
    shares = 2 * growth[changing] / spans[changing]
    opacities = np.ones(len(numbers) + len(twice))
    opacities[twice], opacities[len(numbers) :] = np.minimum(shares, 1), np.minimum(2 - shares, 1)
    rows = np.concatenate((np.arange(len(numbers)), twice))
    numbers = np.concatenate((numbers, numbers[twice] + mesh.MAX_VIEWS))
    order = numbers.argsort(kind="stable")
    return rows[order], numbers[order], opacities[order]

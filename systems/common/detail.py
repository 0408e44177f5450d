"""Choose which things are drawn, and in how much detail."""

import math

import numpy as np

from components.frame import MAX_DRAWN, Camera
from components.values.mesh_table import MeshTable
from components.values.spaces import Floats, Ints, Mask, Rows
from components.values.variants import number_of

MAX_OVERDRAW = 300  # times that the things' boxes may cover the picture


def variants(things: Rows, entries: Rows, details: Ints, directions: Floats) -> Ints:
    """One number for each thing's mesh, level of detail and view, from the bearing that it is seen on."""
    aspect = (directions - things["bearing"]) * (entries["views"] / math.tau)
    views = np.floor(np.where(things["mirrored"], -aspect, aspect)).astype(np.intp) % entries["views"]
    return number_of(things["mesh"], details, views)


def within_limits(pixels: Floats, camera: Camera) -> Mask | None:
    """The largest of the things of those heights, as many as a frame draws; or None if it draws them all."""
    screens = np.minimum(pixels * pixels / (4 * camera.half_width * camera.half_height), 1)
    if len(pixels) <= MAX_DRAWN and screens.sum() <= MAX_OVERDRAW:
        return None
    largest, is_drawn = (-pixels).argsort(kind="stable")[:MAX_DRAWN], np.zeros(len(pixels), bool)
    is_drawn[largest] = screens[largest].cumsum() <= MAX_OVERDRAW
    return is_drawn


def drawn(pixels: Floats, camera: Camera) -> Mask:
    room = within_limits(pixels, camera) if len(pixels) > MAX_OVERDRAW else None
    return np.ones(len(pixels), bool) if room is None else room


def dissolved(table: MeshTable, meshes: Ints, pixels: Floats) -> tuple[Ints, Ints, Floats]:
    starts, spans = (table.entries[name].T.take(meshes, axis=1) for name in ("from_pixels", "dissolves_over"))
    return dissolving(pixels - starts, spans)


def dissolving(growth: Floats, spans: Floats) -> tuple[Ints, Ints, Floats]:
    """So that nothing pops, what is near a change of detail is drawn in both, and one of them is faint.

    For each change and each thing, it takes the pixels by which that is past it, and over which it is made.
    Returns the row, the level of detail and the opacity of everything to draw. The coarser of two is later.
    """
    count, spans, is_coarser = growth.shape[1], np.broadcast_to(spans, growth.shape), growth < 0
    _, twice = changing = ((growth < spans) ^ is_coarser).nonzero()
    details = is_coarser.view(np.uint8).sum(axis=0, dtype=np.uint8)
    shares = 2 * growth[changing] / spans[changing]
    opacities = np.ones(count + len(twice))
    opacities[twice], opacities[count:] = np.minimum(shares, 1), np.minimum(2 - shares, 1)
    rows = np.concatenate((np.arange(count), twice))
    return rows, np.concatenate((details, details[twice] + 1)), opacities

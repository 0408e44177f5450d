"""How much of a drawn thing shows, found by sampling the frame's own triangles, pictures, land and cover."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.draw_list import DrawList
from components.land_draw import LandDraw
from components.values.cover_index import CoverIndex
from components.values.mesh_table import MeshTable
from components.values.spaces import (
    ALPHA,
    FORWARD,
    PAGE,
    RIGHT,
    SPREAD_RIGHT,
    SPREAD_UP,
    UP,
    Floats,
    Points,
    U,
    V,
)
from components.values.terrain import Material, sunk
from game.photo.screening import SightLines

SAMPLES = 28  # along each side of a thing's box
PAGE_SIDE = 128
BATCH = 256  # triangles tested at once, which bounds the memory
LAND_SPACING, LAND_SAMPLES = 0.5, 400  # metres between looks at the land along a sight line; and the most


class Coverage(NamedTuple):
    middle: complex
    """In pixels from the middle of the picture, `right + up * 1j`."""
    width: float
    height: float
    framed: float
    """The share of it that is inside the picture's edges."""
    clear: float
    """The share of that which nothing hides."""


@lru_cache(maxsize=256)
def _alphas(page: int, table: MeshTable) -> Floats:
    return table.pictures[page].page(PAGE_SIDE)[..., 3] / 255


def _cross(first: Points, second: Points) -> Floats:
    return (first.conj() * second).imag


def _skyline(hills: LandDraw, columns: Floats, depth: float, top: float) -> Floats:
    """For each column of pixels, how high above the horizon the land nearer than `depth` reaches."""
    depths = np.linspace(0, depth, min(int(depth / LAND_SPACING) + 2, LAND_SAMPLES))[1:]
    rays = (1 + 1j * columns[:, None] / hills.focal) * depths
    north, east, eye = hills.eye
    places = complex(north, east) + rays * np.exp(1j * hills.heading)
    # A bridge that is above the line of sight is looked under.
    below = np.tile(eye + depths * top / hills.focal, len(columns))
    heights, _, materials = hills.terrain.surface(places.ravel(), below)
    rises = np.where(
        materials == Material.NONE, -np.inf, sunk(heights - eye, np.abs(rays).ravel(), hills.terrain.reach)
    )
    return np.asarray((rises.reshape(rays.shape) * hills.focal / depths).max(axis=1))


class Sampler:
    """For a frame with no roll."""

    def __init__(self, draw: DrawList, width: int, height: int, cover: CoverIndex | None) -> None:
        self._draw, self._cover, self._half = draw, cover, complex(width, height) / 2
        self._things = things = draw.things.astype(float)
        across = things[..., RIGHT] + things[..., SPREAD_RIGHT]
        up = things[..., UP] + things[..., SPREAD_UP] + draw.horizon
        self._corners = across + 1j * up
        self._boxes = np.array((across.min(axis=1), up.min(axis=1), across.max(axis=1), up.max(axis=1)))
        first, second, third = self._corners.T
        # A glow has no alpha: it is no part of a thing's shape, and hides nothing.
        self._solid = (things[..., ALPHA].max(axis=1) > 0) & (_cross(second - first, third - first) != 0)

    def rows_in_picture(self) -> list[int]:
        """Of Sightings."""
        box = -self._half.real, -self._half.imag, self._half.real, self._half.imag
        return list(map(int, np.unique(self._draw.owners[self._touching(*box)])))

    def _touching(self, left: float, bottom: float, right: float, top: float) -> np.ndarray:
        lefts, bottoms, rights, tops = self._boxes
        return np.asarray(self._solid & (lefts < right) & (rights > left) & (bottoms < top) & (tops > bottom))

    def _lets_through(self, triangles: np.ndarray, points: Points) -> Floats:
        """At each point, the share of what is behind those triangles that still shows."""
        through, draw = np.ones(len(points)), self._draw
        for start in range(0, len(triangles), BATCH):
            batch = triangles[start : start + BATCH]
            first, second, third = self._corners[batch].T[..., None]
            area = _cross(second - first, third - first)
            u, v = _cross(points - first, third - first) / area, _cross(second - first, points - first) / area
            hit, point = ((u >= 0) & (v >= 0) & (u + v < 1)).nonzero()
            weights = np.array((1 - u[hit, point] - v[hit, point], u[hit, point], v[hit, point]))
            values = np.einsum("kn,nkc->nc", weights, self._things[batch[hit]])
            pages = values[:, PAGE].round().astype(int)
            for page in np.unique(pages[pages >= 0]):
                texels = (values[pages == page][:, (V, U)] * PAGE_SIDE).astype(int).clip(0, PAGE_SIDE - 1)
                values[pages == page, ALPHA] *= _alphas(int(page), draw.instances.table)[tuple(texels.T)]
            np.multiply.at(through, point, 1 - values[:, ALPHA].clip(0, 1))
        return through

    def coverage(self, row: int) -> Coverage | None:
        """Of a row of Sightings. None if nothing of it is drawn."""
        draw = self._draw
        (own,) = (self._solid & (draw.owners == row)).nonzero()
        if not len(own):
            return None
        (left, bottom), (right, top) = self._boxes[:2, own].min(axis=1), self._boxes[2:, own].max(axis=1)
        shares = (np.arange(SAMPLES) + 0.5) / SAMPLES
        # The columns are a little off their middles, so that no point falls on a quad's diagonal.
        columns, heights = left + (right - left) * (shares + 0.1 / SAMPLES), bottom + (top - bottom) * shares
        points = (columns + 1j * heights[:, None]).ravel()
        body = 1 - self._lets_through(own, points)
        if not body.any():
            return None
        framed = body * ((np.abs(points.real) < self._half.real) & (np.abs(points.imag) < self._half.imag))
        (others,) = self._touching(left, bottom, right, top).nonzero()
        shown = framed * self._lets_through(others[others > own[-1]], points)
        if draw.hills:
            depth = float(self._things[own, :, FORWARD].min())
            skyline = _skyline(draw.hills, columns, depth, top - draw.horizon) + draw.horizon
            shown *= (heights[:, None] > skyline).ravel()
            if self._cover:
                slopes = (points - 1j * draw.horizon) / draw.hills.focal
                shown *= ~SightLines(draw.hills, slopes, depth).screened(self._cover)
        shape = points[body > body.max() / 2]
        return Coverage(
            complex(shape.real.min() + shape.real.max(), shape.imag.min() + shape.imag.max()) / 2,
            float(np.ptp(shape.real) + (right - left) / SAMPLES),
            float(np.ptp(shape.imag) + (top - bottom) / SAMPLES),
            float(framed.sum() / body.sum()),
            float(shown.sum() / framed.sum()) if framed.any() else 0.0,
        )

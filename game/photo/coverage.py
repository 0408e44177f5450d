"""How much of an animal shows, found by sampling the frame's own triangles, pictures, land and cover."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.values.clip import cut_triangles
from components.values.lens import NEAR_PLANE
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
from game.photo.exposure import LENGTH, Exposure, Sitter
from game.photo.occluders import Wedge, occluders
from game.photo.raster import Grid, rasterise

SAMPLES = 32  # along each side of an animal's box
PAGE_SIDE = 128
EYE_DEPTH = 0.035  # heights by which an eye may lie behind the face round it
PIXEL = 0.5 + 0.5j


class Coverage(NamedTuple):
    middle: complex
    """In pixels from the middle of the picture, `right + up * 1j`."""
    width: float
    height: float
    shown_height: float
    """Of as much as can be seen."""
    framed: float
    """The share of it that is inside the picture's edges."""
    clear: float
    """The share of that which nothing hides."""
    shows_an_eye: bool


class Fragments(NamedTuple):
    """What covers the points of a Grid."""

    points: np.ndarray
    depths: Floats
    alphas: Floats
    owners: np.ndarray


class Solid(NamedTuple):
    """Opaque triangles on the picture."""

    corners: Points
    dioptres: Floats

    def depths(self, grid: Grid) -> Floats:
        """Of the nearest at each point."""
        hits, nearest = rasterise(self.corners, grid), np.full(grid.side**2, 1e-9)
        np.maximum.at(nearest, hits.points, (self.dioptres[hits.triangles] * hits.weights).sum(axis=1))
        return np.asarray(1 / nearest, float)


@lru_cache(maxsize=256)
def _alphas(page: int, table: MeshTable) -> Floats:
    return table.pictures[page].page(PAGE_SIDE)[..., 3] / 255


def _through(fragments: Fragments, chosen: np.ndarray, count: int) -> Floats:
    """At each point, the share of what is behind those fragments that still shows."""
    through = np.ones(count)
    np.multiply.at(through, fragments.points[chosen], 1 - fragments.alphas[chosen])
    return through


class Sampler:
    """For a frame with no roll. It leaves out the things that are further than so many metres."""

    def __init__(self, exposure: Exposure, reach: float) -> None:
        self._exposure, draw = exposure, exposure.draw
        things, bodies = (
            each.take(np.flatnonzero(each.rows["foot"].real < reach))
            for each in (draw.instances, draw.bodies)
        )
        triangles = np.concatenate((things.on_screen[0], bodies.on_screen[0]))
        owners = np.concatenate((things.on_screen[1], bodies.on_screen[1]))
        # A glow has no alpha: it is no part of a thing's shape, and hides nothing.
        is_solid = triangles[..., ALPHA].max(axis=1) > 0
        self._triangles, self._owners = triangles[is_solid], owners[is_solid]
        across = self._triangles[..., RIGHT] + self._triangles[..., SPREAD_RIGHT]
        self._corners = across + 1j * (
            self._triangles[..., UP] + self._triangles[..., SPREAD_UP] + draw.horizon
        )
        self._boxes = across.min(axis=1), across.max(axis=1)
        # By row of Sightings, the metres by which each is pulled forward, lest a slope hide its feet.
        # A thing's triangles have that in their depths already.
        self._pulled = np.zeros(max(things.owners.max(initial=0), bodies.owners.max(initial=0)) + 1)
        self._pulled[things.owners] = things.rows["depth_bias"]
        self._biases = self._pulled.copy()
        self._biases[bodies.owners] = bodies.rows["depth_bias"]

    def _on_picture(self, points: Floats) -> Points:
        camera = self._exposure.camera
        slopes = (points[..., RIGHT] + 1j * points[..., UP]) / points[..., FORWARD]
        return np.asarray(camera.focal * slopes + 1j * camera.horizon, complex)

    def _fragments(self, grid: Grid) -> Fragments:
        """Of the things and the animals, at their true depths."""
        lefts, rights = self._boxes
        (near,) = ((lefts < grid.high.real) & (rights > grid.low.real)).nonzero()
        hits = rasterise(self._corners[near], grid)
        triangles = near[hits.triangles]
        columns = self._triangles[triangles[:, None], :, (FORWARD, ALPHA, PAGE, V, U)]
        depths, alphas, pages, *spots = np.einsum("nck,nk->cn", columns, hits.weights)
        pages, owners = pages.round().astype(int), self._owners[triangles]
        texels = (np.array(spots) * PAGE_SIDE).astype(int).clip(0, PAGE_SIDE - 1)
        for page in np.unique(pages[pages >= 0]).tolist():
            table, is_own = self._exposure.draw.instances.table, pages == page
            alphas[is_own] *= _alphas(page, table)[tuple(texels[:, is_own])]
        return Fragments(hits.points, depths + self._pulled[owners], alphas.clip(0, 1), owners)

    def _solid_parts(self, grid: Grid, depth: float) -> Iterator[Floats]:
        draw, camera, land = self._exposure.draw, self._exposure.camera, self._exposure.land
        yield np.empty((0, 3, 3))
        for bike in draw.bikes.values():
            yield (bike.model.points @ bike.axes + bike.origin)[bike.model.corners]
        if land.is_hilly:
            sides = grid.low.real / camera.focal, grid.high.real / camera.focal
            yield from occluders(
                Wedge(camera.eye, camera.heading, *sides, depth), land.terrain, land.cover_index
            )

    def _solid(self, grid: Grid, depth: float) -> Solid:
        """All that is not a thing, and may be on that part of the picture within so many metres."""
        points = np.concatenate(list(self._solid_parts(grid, depth)))
        points = points[points[..., FORWARD].min(axis=1) < depth]
        points, _ = cut_triangles(points, points[..., FORWARD] - NEAR_PLANE)
        return Solid(self._on_picture(points), 1 / points[..., FORWARD])

    def _look(self, row: int, grid: Grid, solid: Solid) -> tuple[Floats, Floats, Floats]:
        """At each point: how opaque that one is, its depth, and the share of it that nothing hides."""
        found, count = self._fragments(grid), grid.side**2
        is_own, depths = found.owners == row, np.full(count, np.inf)
        np.minimum.at(depths, found.points[is_own], found.depths[is_own])
        clear = _through(found, ~is_own & (found.depths < depths[found.points]), count)
        return (
            1 - _through(found, is_own, count),
            depths,
            clear * (solid.depths(grid) > depths - self._biases[row]),
        )

    def _is_framed(self, points: Points) -> np.ndarray:
        width, height = self._exposure.size
        return np.asarray((np.abs(points.real) < width / 2) & (np.abs(points.imag) < height / 2))

    def _shows(self, eye: Floats, sitter: Sitter, solid: Solid) -> bool:
        place = self._on_picture(eye)
        if eye[FORWARD] < NEAR_PLANE or not self._is_framed(place):
            return False
        body, depths, clear = self._look(
            sitter.row, Grid(complex(place) - PIXEL, complex(place) + PIXEL, 1), solid
        )
        return bool(body[0] and clear[0] > 0.5 and depths[0] > eye[FORWARD] - EYE_DEPTH * sitter.height)

    def coverage(self, sitter: Sitter) -> Coverage | None:
        """None if nothing of it is inside the picture."""
        own = self._corners[self._owners == sitter.row]
        if not (own.size and np.ptp(own.real) and np.ptp(own.imag)):
            return None
        grid = Grid(complex(own.real.min(), own.imag.min()), complex(own.real.max(), own.imag.max()), SAMPLES)
        points = grid.points
        if not (is_framed := self._is_framed(points)).any():
            return None
        solid = self._solid(grid, sitter.distance + LENGTH * sitter.height)
        body, _, clear = self._look(sitter.row, grid, solid)
        if not (framed := body * is_framed).any():
            return None
        shape, shown = (points[each > body.max() / 2] for each in (body, framed * clear))
        return Coverage(
            complex(shape.real.min() + shape.real.max(), shape.imag.min() + shape.imag.max()) / 2,
            float(np.ptp(shape.real) + grid.cell.real),
            float(np.ptp(shape.imag) + grid.cell.imag),
            float(np.ptp(shown.imag) + grid.cell.imag) if len(shown) else 0.0,
            float(framed.sum() / body.sum()),
            float((framed * clear).sum() / framed.sum()),
            sitter.eyes is None or any(self._shows(eye, sitter, solid) for eye in sitter.eyes),
        )

    def middle_distance(self, reach: float) -> float:
        """Metres to what is in the middle of the picture, which is no further than its `reach`."""
        grid, camera = Grid(-PIXEL, PIXEL, 1), self._exposure.camera
        found, blur = self._fragments(grid), self._exposure.draw.blur
        ground = 1 / max(blur.ground * camera.horizon if blur else 0, 1e-9)
        return float(
            found.depths[found.alphas > 0.5].min(
                initial=min(self._solid(grid, reach).depths(grid)[0], ground)
            )
        )

"""The land, water, bridges, buildings and plants before a subject. They are the same at any quality."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from components.values.cover import PlantModel, Plants
from components.values.cover_index import CoverIndex, Stand
from components.values.numbers import ranges
from components.values.quality import Quality
from components.values.spaces import Floats, Ints, Mask, Points, Rows
from components.values.terrain import UNITS, Chunks, Terrain


@dataclass(frozen=True)
class Wedge:
    """On the map, from the eye to so many metres ahead. Its sides go so far right for each metre."""

    eye: tuple[float, float, float]
    heading: float
    left: float
    right: float
    depth: float

    def seen(self, places: Points) -> Points:
        return (places - complex(*self.eye[:2])) * cmath.rect(1, -self.heading)

    def meets(self, places: Points, radii: Floats) -> Mask:
        """Whether it may meet each circle."""
        seen = self.seen(places)
        margins = radii * np.hypot(1, max(-self.left, self.right))
        is_between = (seen.real > -radii) & (seen.real < self.depth + radii)
        left, right = self.left * seen.real - margins, self.right * seen.real + margins
        meets: Mask = is_between & (seen.imag > left) & (seen.imag < right)
        return meets

    def corners(self, places: Points, elevations: Floats) -> Floats:
        """(triangle, corner, 3): metres RIGHT, UP and FORWARD of the eye."""
        seen = self.seen(places)
        return np.stack((seen.imag, elevations - self.eye[2], seen.real), axis=-1).reshape(-1, 3, 3)


def _rows(chunks: Chunks, chosen: Ints) -> Ints:
    return ranges(chunks.firsts[chosen].astype(np.intp), chunks.counts[chosen].astype(np.intp))


def _faces(wedge: Wedge, vertices: Rows, rows: Ints) -> Floats:
    north, east, up = (vertices["place"][rows] / UNITS).T
    return wedge.corners(north + 1j * east, up)


def _copies(wedge: Wedge, plants: Plants, models: list[PlantModel]) -> Iterator[Floats]:
    for number, model in enumerate(models):
        ahead, right, up = model.corners.transpose(2, 0, 1)
        is_met = wedge.meets(plants.places, plants.heights * np.hypot(ahead, right).max())
        own = np.flatnonzero(is_met & (plants.models == number))[:, None, None]
        heights = plants.heights[own]
        places = plants.places[own] + heights * (ahead + 1j * right) * np.exp(1j * plants.bearings[own])
        yield wedge.corners(places, plants.elevations[own] + heights * (up + plants.slopes[own] * ahead))


def _plants(wedge: Wedge, stand: Stand, rows: Ints) -> Iterator[Floats]:
    plants, planting = stand.plants.only(rows), stand.planting
    gaps = np.abs(wedge.seen(plants.places))
    is_near, is_drawn = gaps < planting.near_within[Quality.LOW], gaps < planting.reach[Quality.LOW]
    yield from _copies(wedge, plants.only(is_near), planting.near_models)
    yield from _copies(wedge, plants.only(is_drawn & ~is_near), planting.far_models)


def occluders(wedge: Wedge, terrain: Terrain, cover: CoverIndex | None) -> Iterator[Floats]:
    """Triangles, as `Wedge.corners` gives them: at least all that are in it."""
    (met,) = wedge.meets(terrain.chunks.middles, terrain.chunks.radii).nonzero()
    yield _faces(wedge, terrain.vertices, _rows(terrain.chunks, met))
    if not cover:
        return
    (met,) = wedge.meets(cover.chunks.middles, cover.chunks.radii).nonzero()
    for owner in np.unique(cover.owners[met]):
        part, rows = cover.parts[owner], _rows(cover.chunks, met[cover.owners[met] == owner])
        if isinstance(part, Stand):
            yield from _plants(wedge, part, rows)
        elif not part.reach:  # the others are panes and fittings, on its walls
            yield _faces(wedge, part.vertices, rows)

"""Where an animal can stand, and how far it can go in a straight line."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.values.paving import SURVEYED, Paving
from components.values.solids import Solids
from components.values.spaces import Floats, Ints, MapPoints, Mask, Points
from components.values.spatial_index import SpatialIndex
from components.values.terrain import Material, Terrain
from components.values.triangle_grid import TriangleGrid

SPACING = 0.8  # metres between the places that are tried along a way
STEEPEST = 0.9
OFF_ROAD, OFF_THINGS = 1.0, 0.4  # metres kept clear, beyond its own girth
LOWEST = -1e5  # asks the terrain for the ground, and not a bridge over it
CELL, TILE = 0.5, 16  # metres along a cell's side, and cells along a tile's
MOST_TILES = 4000


class Going(IntEnum):
    OPEN = 0
    WATER = 1
    ROAD = 2
    BLOCKED = 3


class Walks(NamedTuple):
    ends: Points
    stopped_by: Ints
    """The Going that ended each, or -1 if it got there."""


@dataclass(frozen=True, eq=False)
class Habitat:
    """Only a level with animals that roam has one."""

    paving: Paving
    terrain: Callable[[], Terrain] | None
    ponds: Points
    """On flat land, the triangles of water."""
    obstacles: MapPoints
    radii: Floats
    solids: Callable[[], Sequence[Solids]] = tuple
    """It keeps clear of those that are keyed, at any height."""
    tree_heights: Floats = field(default_factory=lambda: np.empty(0))
    """For each obstacle: 0 if it has no leaves."""
    _tiles: dict[tuple[float, int, int], bytes] = field(default_factory=dict, init=False)

    @cached_property
    def _pond_grid(self) -> TriangleGrid:
        return TriangleGrid(self.ponds)

    @cached_property
    def _obstacle_index(self) -> SpatialIndex:
        return SpatialIndex(self.obstacles, self.radii)

    def _hits(self, places: Points, girth: float) -> np.ndarray:
        if not len(self.obstacles):
            return np.zeros(len(places), bool)
        middle = places.mean()
        reach = np.abs(places - middle).max() + girth + OFF_THINGS
        near = self._obstacle_index.near(middle, reach + self._widest)
        near = near[np.abs(self.obstacles[near] - middle) < reach + self.radii[near]]
        gaps = np.abs(places[:, None] - self.obstacles[near]) - self.radii[near]
        return np.asarray((gaps < girth + OFF_THINGS).any(axis=1))

    def _is_walled(self, places: Points, girth: float) -> Mask:
        is_walled, middle = np.zeros(len(places), bool), places.mean()
        for solids in self.solids():
            rows = solids.near(middle, np.abs(places - middle).max() + girth + OFF_THINGS)
            is_walled |= (solids.gaps(places, rows[solids.are_keyed[rows]]) < girth + OFF_THINGS).any(axis=1)
        return is_walled

    @cached_property
    def _widest(self) -> float:
        return float(self.radii.max())

    def ground(self, places: Points, girth: float) -> Ints:
        """The Going at places that lie close together, for an animal that is that many metres in radius."""
        found = np.zeros(len(places), np.intp)
        found[self.paving.inset(MapPoints(places)) > -min(girth + OFF_ROAD, SURVEYED - 0.01)] = Going.ROAD
        if self.terrain:
            _, slopes, materials = self.terrain().surface(places, LOWEST)
            found[(np.abs(slopes) > STEEPEST) | (materials == Material.NONE)] = Going.BLOCKED
            found[materials == Material.WATER] += Going.WATER
        elif len(self.ponds):
            found[np.unique(self._pond_grid.holding(places)[0])] += Going.WATER  # under a road, that blocks
        found[self._hits(places, girth) | self._is_walled(places, girth)] = Going.BLOCKED
        return found

    def walks(self, starts: Points, targets: Points, girth: float, allowed: tuple[Going, ...]) -> Walks:
        """How far each can go toward its target, on those kinds of ground."""
        count = math.ceil(np.abs(targets - starts).max() / SPACING) + 1
        places = starts[:, None] + (targets - starts)[:, None] * np.linspace(0, 1, count + 1)
        found = self.ground(places[:, 1:].ravel(), girth).reshape(len(starts), count)
        barred = ~np.isin(found, allowed)
        is_stopped, first, rows = barred.any(axis=1), barred.argmax(axis=1), np.arange(len(starts))
        return Walks(
            np.where(is_stopped, places[rows, first], targets), np.where(is_stopped, found[rows, first], -1)
        )

    def _survey(self, girth: float, north: int, east: int) -> bytes:
        """For each cell of that tile, a bit for each Going at its corners."""
        if len(self._tiles) >= MOST_TILES:
            self._tiles.clear()
        edge = np.arange(TILE + 1)
        corners = CELL * np.add.outer(TILE * complex(north, east) + edge, 1j * edge)
        bits = 1 << self.ground(corners.ravel(), girth).reshape(corners.shape)
        cells = bits[1:, 1:] | bits[1:, :-1] | bits[:-1, 1:] | bits[:-1, :-1]
        tile = self._tiles[girth, north, east] = cells.astype(np.uint8).tobytes()
        return tile

    def allows(self, place: complex, girth: float, allowed: tuple[Going, ...]) -> bool:
        """As `ground`, but quick for one place, and up to a cell more cautious."""
        north, row = divmod(int(place.real // CELL), TILE)
        east, column = divmod(int(place.imag // CELL), TILE)
        tile = self._tiles.get((girth, north, east)) or self._survey(girth, north, east)
        found = tile[row * TILE + column]
        for going in allowed:
            found &= ~(1 << going)
        return not found

    def trees_near(self, place: complex, within: float) -> list[tuple[complex, float]]:
        """Each one's place and height."""
        if not self.tree_heights.any():
            return []
        near = np.sort(self._obstacle_index.near(place, within))
        near = near[(self.tree_heights[near] > 0) & (np.abs(self.obstacles[near] - place) < within)]
        return list(zip(self.obstacles[near].tolist(), self.tree_heights[near].tolist(), strict=True))

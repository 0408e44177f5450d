"""The land, its water and the road on it, as the triangles that are drawn. Every height comes from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.values.color import Color
from components.values.deck import Deck
from components.values.height_grid import HeightGrid
from components.values.numbers import ease, ramp
from components.values.spaces import Floats, Floats32, Ints, MapPoints, Points, Rows, doubled_areas, pairs
from components.values.spatial_index import SpatialIndex
from components.values.triangle_grid import TriangleGrid

REACH = 4000.0  # metres; nothing of the land shows beyond this, unless its level says so
SINKS_OVER = 1700.0  # in this much of the last of it, it sinks until it is all below the horizon
SUNK = 25.0  # metres below the eye
FADES_OVER = 2880.0  # and in this much it takes the colour of the plain beyond, so that it has no edge
THICKEST_HAZE, HAZE_HALF_AT = 0.72, 1150.0 / REACH  # a share of its reach
AT_LANDS_END = THICKEST_HAZE / (1 + HAZE_HALF_AT)
HIDES_WITHIN = 2500.0  # metres from the road; a hill that is further off is not counted on to hide anything
UNITS = 1024  # to the metre. Places are whole numbers of these, so that far from the start nothing trembles
SKY = 1e5  # an elevation from which `surface` finds the top of the land, and not a tunnel's floor
VERTEX = np.dtype([("place", "i4", (3,)), ("normal", "i1", (4,)), ("color", "u1", (4,))])
"""North, east and up; a normal, and then the detail; and a colour, and then the Material."""
ROW_SPACING = 2.4  # metres. A row of a crop lies where `(place / bearing).imag` is a multiple of it


class Material(IntEnum):
    GRASS = 0
    ROCK = 1
    SNOW = 2
    BANK = 3
    STONE = 4
    ROAD = 5
    WATER = 6
    NONE = 7
    """Beyond the land."""
    # The ground of areas.
    WOOD = 8
    MEADOW = 9
    FIELD = 10
    """It is striped, every ROW_SPACING. Its detail is the rows' bearing, from 0 up to half a turn."""
    SAND = 11
    TOWN = 12
    # What is built.
    WALL = 13
    """Or a roof, or anything else that the sun lights plainly."""
    WINDOW = 14
    """Its detail says how late in the dusk it lights. At 1, it never does."""
    LAMP = 15
    """It has its own colour in any light."""
    LINING = 16
    """The inside of a tunnel. Its detail, and a ROAD's, is how enclosed it is: see `Ways.enclosure`."""


class Makeup(IntEnum):
    """A chunk's triangles are all of one, since each is drawn in a way of its own."""

    GROUND = 0
    ROAD = 1
    FIELD = 2
    BUILT = 3
    """It casts a shadow."""
    WATER = 4


BUILT = Material.STONE, Material.WALL, Material.WINDOW, Material.LAMP, Material.LINING


def makeups_of(materials: NDArray[np.uint8]) -> Ints:
    makeups = np.full(len(Material), Makeup.GROUND)
    makeups[list(BUILT)] = Makeup.BUILT
    makeups[[Material.ROAD, Material.FIELD, Material.WATER]] = Makeup.ROAD, Makeup.FIELD, Makeup.WATER
    return makeups[materials]


Ceiling = Floats | float | Callable[[], Floats]
"""Elevations, or a function for them, which is called only if some place has several surfaces or none."""


class Underfoot(NamedTuple):
    """What lies under each of some places."""

    heights: Floats
    slopes: Points
    """The rise for a metre north, and for a metre east, as `north + east * 1j`."""
    materials: NDArray[np.uint8]


class Painted(NamedTuple):
    """As Underfoot, but with a colour before each Material."""

    heights: Floats
    slopes: Points
    paints: NDArray[np.uint8]


class Chunks(NamedTuple):
    """Runs of vertices that lie together, and are culled together."""

    firsts: NDArray[np.int32]
    counts: NDArray[np.int32]
    middles: MapPoints
    radii: Floats
    makeups: Ints
    tops: Floats
    """The elevation of each one's highest point."""

    @classmethod
    def of(
        cls, keys: Ints, middles: Points, radii: Floats, makeups: Ints, tops: Floats, each: int
    ) -> "Chunks":
        """One for each run of rows that have the same key. A row is `each` vertices, or plants."""
        (firsts,) = np.append(True, np.diff(keys)).nonzero()
        counts = np.diff(firsts, append=len(keys))
        centres = MapPoints((np.add.reduceat(middles, firsts) / counts).astype(complex))
        reaches = np.maximum.reduceat(np.abs(middles - centres.repeat(counts)) + radii, firsts)
        runs = each * firsts.astype(np.int32), each * counts.astype(np.int32)
        return cls(*runs, centres, reaches, makeups[firsts], np.maximum.reduceat(tops, firsts))

    @classmethod
    def joined(cls, parts: Iterable["Chunks"]) -> "Chunks":
        """Their `firsts` still count from the start of each one's own part."""
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))


def sunk(rises: NDArray[np.floating], distances: Floats, reach: float) -> Floats:
    """Heights above the eye, as they are drawn: as the land's vertex shader has them."""
    return rises - ease(ramp(distances, reach - SINKS_OVER, reach)) * np.maximum(rises + SUNK, 0)


@dataclass(frozen=True, eq=False)
class Terrain:
    vertices: Rows
    """Three for each triangle. Those that face up can be stood on."""
    chunks: Chunks
    deck: Deck
    plain: Color
    """The colour of what lies beyond the land's reach: grass, the sea, or the mountains' feet."""
    mountainous: float
    """From 0, where the painted mountains stand on a plain, to 1, where the land runs on into them."""
    bare: "Terrain | None" = None
    """The same land before its areas and cuttings' walls were added and its rivers cleared, if any were."""
    reach: float = REACH
    ice: float | None = None
    """The elevation from which its water is drawn frozen."""

    @property
    def ridden(self) -> "Terrain":
        """What the step systems must read, since stored rides depend on it."""
        return self.bare or self

    @cached_property
    def chunk_index(self) -> SpatialIndex:
        return SpatialIndex(self.chunks.middles, self.chunks.radii + self.reach)

    def _natural_corners(self) -> Floats32:
        """(triangle, corner, 3), of the ground and the water alone."""
        triangles = self.vertices.reshape(-1, 3)
        is_natural = makeups_of(triangles["color"][:, 0, 3]) != Makeup.BUILT
        corners: Floats32 = triangles["place"][is_natural] / np.float32(UNITS)
        return corners

    @cached_property
    def height_grid(self) -> HeightGrid:
        """For the shade of its hills."""
        return HeightGrid(self._natural_corners())

    @cached_property
    def floor_grid(self) -> HeightGrid:
        """Near the road: what the land is surely no lower than. Over a tunnel, that is the road."""
        grid = self.height_grid if self.reach <= REACH else HeightGrid(self._near_corners())
        return grid.floors(self.deck.middles, self.deck.heights.min(axis=1))

    def _near_corners(self) -> Floats32:
        corners, road = self._natural_corners(), pairs(self.deck.middles)
        low, high = road.min(axis=0) - HIDES_WITHIN, road.max(axis=0) + HIDES_WITHIN
        return corners.compress(
            ((corners[..., :2] > low) & (corners[..., :2] < high)).all(axis=(1, 2)), axis=0
        )

    @cached_property
    def _floors(self) -> tuple[TriangleGrid, NDArray[np.int32], NDArray[np.uint8]]:
        triangles = self.vertices.reshape(-1, 3)
        north, east, up = np.moveaxis(triangles["place"], -1, 0)
        places = (north + 1j * east) / UNITS
        floors = doubled_areas(places) > 0
        places = places[floors]
        return TriangleGrid(places), up[floors], triangles["color"][floors, 0]

    def paint_at(self, place: complex, below: float) -> tuple[Color, Material]:
        """Of the face that `surface` finds there."""
        *color, material = self.painted_surface(np.array([place]), below).paints[0].tolist()
        return Color(*color), Material(material)

    def land_at(self, place: complex) -> tuple[float, Material]:
        """The top of the land or the water there, whatever is built over it or bored under it.

        Where there is none, it is the top of what is built; and beyond the land, the height of its edge.
        """
        grid, corner_heights, paints = self._floors
        _, triangles, first, second = grid.holding(np.array([place]))
        if not len(triangles):
            nearest = self.chunks.firsts[np.abs(self.chunks.middles - place).argmin()]
            return float(self.vertices["place"][nearest, 2] / UNITS), Material.NONE
        heights = (corner_heights[triangles] * np.column_stack((1 - first - second, first, second))).sum(
            axis=1
        )
        materials = paints[triangles, 3]
        is_land = ~np.isin(materials, (*BUILT, Material.ROAD))
        top = np.lexsort((heights, is_land))[-1]
        return float(heights[top] / UNITS), Material(materials[top]) if is_land[top] else Material.NONE

    def surface(self, places: Points, below: Ceiling) -> Underfoot:
        """The highest surface that is no higher than `below`, which tells a bridge from what it crosses.

        Where all are higher, it is the lowest. Beyond the land, it is `below` itself.
        """
        heights, slopes, paints = self.painted_surface(places, below)
        return Underfoot(heights, slopes, paints[:, 3])

    def painted_surface(self, places: Points, below: Ceiling) -> Painted:
        """The same, with its colours."""
        grid, corner_heights, paints = self._floors
        numbers, triangles, first, second = grid.holding(places)
        base, up_first, up_second = corner_heights.take(triangles, axis=0).T / UNITS
        up_first, up_second = up_first - base, up_second - base
        found = base + first * up_first + second * up_second
        if len(numbers) == len(places) and (numbers[1:] > numbers[:-1]).all():  # each has just one
            return Painted(
                found, grid.gradients(triangles, up_first, up_second), paints.take(triangles, axis=0)
            )
        heights, slopes = (
            np.zeros(len(places)) + (below() if callable(below) else below),
            np.zeros(len(places), complex),
        )
        room = heights[numbers] - found
        # Where a place has several, the last that is assigned stays, so the best go last.
        order = np.where(room < 0, room - 1e6, -room).argsort()
        numbers, triangles = numbers[order], triangles[order]
        painted = np.full((len(places), 4), (*self.plain, Material.NONE), np.uint8)
        heights[numbers], painted[numbers] = found[order], paints.take(triangles, axis=0)
        slopes[numbers] = grid.gradients(triangles, up_first[order], up_second[order])
        return Painted(heights, slopes, painted)

"""What a level asks of its land. Lengths are metres, and slopes are rises for each metre."""

import cmath
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from components.level import Road
from components.values.color import Color
from components.values.spaces import Floats, Points
from components.values.terrain import REACH
from game.land.height_picture import HeightPicture
from game.land.seasons import Almanac

FREEBOARD = 0.6  # metres from the sea, or from a lake, up to the road beside it
WATERSIDE = 6.0  # metres from the paving within which water is beside the road
RIVER_STEP = 8.0  # metres between the points of a river's course


class River(NamedTuple):
    """It crosses under the road."""

    distance: float
    width: float
    depth: float
    """From the road down to the water."""
    length: float


class Hill(NamedTuple):
    """Or with a negative rise, a hollow."""

    places: Points
    radius: float
    rise: float


class BuildingPad(NamedTuple):
    """Level ground for a building."""

    place: complex
    radius: float


@dataclass(frozen=True, eq=False)
class Area:
    """Land of one cover. No two overlap, since each has lost what later ones cover."""

    outline: shapely.Polygon
    """Valid, and perhaps with holes. Its coordinates are north and east, as `pairs` gives them."""
    cover: str
    color: Color | None = None
    crop: str = "wheat"
    level: float | None = None
    houses: str | None = None
    seed: int = 0
    trees: tuple[str, ...] = ()
    spacing: float = 7.0
    """Between its trees."""
    bearing: float = 0.0
    """Of a field's rows, from 0 up to half a turn."""
    hedged: bool = False
    has_gardens: bool = False
    plants: tuple[str, ...] = ()

    @property
    def has_trees(self) -> bool:
        return self.cover == "wood" or self.has_gardens


@dataclass(frozen=True, eq=False)
class Building:
    outline: shapely.Polygon
    height: float
    style: str
    roof: str | None = None
    color: Color | None = None
    number: int | None = None
    """Of its [[building]] table. A town's house has none, and is left out where the land does not suit it."""


@dataclass(frozen=True)
class LandPlan:
    relief: float = 0.0
    picture: HeightPicture | None = None
    reach: float = REACH
    has_walls: bool = False
    has_timber_bridges: bool = False
    """At the foot of its steep cuttings."""
    seed: int = 0
    rock: float = 0.75
    """The slope from which rock shows."""
    snow: float | None = None
    ice: float | None = None
    sea: float | None = None
    """Elevations."""
    sides: list[tuple[float, float]] = field(default_factory=list)
    """For each segment, the land's slope away from the road on the left and on the right."""
    rivers: list[River] = field(default_factory=list)
    ponds: list[Points] = field(default_factory=list)
    """The outline of each one's water."""
    hills: list[Hill] = field(default_factory=list)
    pads: list[BuildingPad] = field(default_factory=list)
    areas: list[Area] = field(default_factory=list)
    buildings: list[Building] = field(default_factory=list)
    almanac: Almanac = field(default_factory=Almanac)

    @cached_property
    def waters(self) -> list[Area]:
        return [area for area in self.areas if area.cover == "water"]


def river_course(river: River, road: Road, seed: int) -> tuple[Points, Floats]:
    """Its middle line, and how far each point is from the road's. Clear of the bridge, it meanders."""
    path = road.route.path_at(river.distance)
    crossing = road.route.centre(path)
    rightward = 1j * cmath.rect(1, cmath.phase(road.route.centre(path + 1) - road.route.centre(path - 1)))
    count = max(round(river.length / 2 / RIVER_STEP), 4)
    offsets = np.linspace(-river.length / 2, river.length / 2, 2 * count + 1)
    wavelength = 70 + 5 * river.width
    swing = np.sin(offsets * (2 * np.pi / wavelength) + seed + river.distance) * wavelength / 9
    clear = ((np.abs(offsets) - road.route.half_width - 4) / 50).clip(0, 1)
    return crossing + rightward * (offsets + 1j * swing * clear**2), offsets

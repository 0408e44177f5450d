"""What a level fixes for the whole ride. There is one of each."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from components.traffic import Traffic
from components.values.color import Color
from components.values.cover import Cover
from components.values.cover_index import CoverIndex
from components.values.lens import HORIZON
from components.values.paving import Paving
from components.values.profile import Profile
from components.values.route import Route
from components.values.run_on import RunOn
from components.values.solids import Solids
from components.values.spaces import Floats, Ints, MapPoints, Mask, Points
from components.values.spatial_index import SpatialIndex
from components.values.surface import ASPHALT, GRAVEL, Surface
from components.values.terrain import Terrain
from components.values.triangle_grid import TriangleGrid
from components.values.way_walls import walls_of
from components.values.ways import Way, Ways
from components.values.weather import Forecast, Spell
from components.world import resource


@dataclass(frozen=True, eq=False)
class Road:
    route: Route
    elevation: float = 0.0
    climbs: tuple[float, ...] = ()
    surfaces: tuple[Surface, ...] = ()
    """By segment, if any is not asphalt."""
    speed_limits: tuple[float, ...] = ()
    """By segment, if any has one."""
    traffic: Traffic | None = None
    segment_ways: tuple[Way, ...] = ()
    """By segment, if any is not open."""
    spells: tuple[Spell, ...] = ()
    """In order, if it has any weather."""
    snow_line: float = math.inf
    plans: dict[str, Any] = field(default_factory=dict, init=False, repr=False)
    """Cache of what has been worked out about riding it: see `planned_once`."""

    def surface_of(self, segment: int) -> Surface:
        return self.surfaces[segment] if self.surfaces else ASPHALT

    def grips_at(self, paths: Floats) -> Floats:
        """On the paving, in its weather. It changes only at the segments' ends and the weather's `edges`."""
        wetness, settled = self.weather.along(paths, "wetness"), self.weather.along(paths, "settled")
        on_lap = paths % self.route.path_length if self.route.loop else paths
        loose, paved = GRAVEL.grip_in(wetness, settled), ASPHALT.grip_in(wetness, settled)
        return np.where(self.gravel_at(on_lap), loose, paved)

    def way_on(self, segment: int, along: float) -> Way:
        return self.ways.at(self.route.path_on(segment, along)) if self.segment_ways else Way.OPEN

    def ways_of(self, paving: Paving) -> Ints:
        """The Way of each of its strips."""
        return self.ways.along(paving.paths.mean(axis=1))

    @cached_property
    def gravel(self) -> frozenset[int]:
        """The segments that have that surface."""
        return frozenset(segment for segment, surface in enumerate(self.surfaces) if surface == GRAVEL)

    def gravel_at(self, paths: Floats) -> Mask:
        is_gravel: Mask = self._is_gravel[self.profile.ends[1:-1].searchsorted(paths)]
        return is_gravel

    @cached_property
    def _is_gravel(self) -> Mask:
        return np.isin(np.arange(len(self.route.segments)), list(self.gravel))

    @property
    def ascent(self) -> float:
        """The sum of its climbs, leaving out its descents."""
        return sum(climb for climb in self.climbs if climb > 0)

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.route, self.elevation, self.climbs)

    @cached_property
    def ways(self) -> Ways:
        ways = self.segment_ways or (Way.OPEN,) * len(self.route.segments)
        return Ways(ways, self.profile.ends, self.route.loop)

    @cached_property
    def weather(self) -> Forecast:
        return Forecast(self.spells, self.snow_line, self.profile, self.ways, self.route.path_length)

    @cached_property
    def paving(self) -> Paving:
        breaks = self.gravel ^ {segment + 1 for segment in self.gravel}
        thresholds = self.profile.ends[1:-1][np.diff(self.segment_ways) != 0] if self.segment_ways else []
        return Paving(self.route, breaks, self.elevation, list(thresholds))

    @cached_property
    def walls(self) -> Solids:
        """Of its tunnels and bridges."""
        return walls_of(self.paving, self.profile, self.ways) if self.segment_ways else Solids()


@resource
@dataclass(frozen=True, slots=True)
class Palette:
    sky: Color = Color(0x8E, 0xCA, 0xE6)
    night: Color = Color(0x24, 0x3A, 0x5E)
    sunset: Color = Color(0xDE, 0x58, 0x34)
    grass: Color = Color(0x4A, 0x8F, 0x43)
    road: Color = Color(0x34, 0x35, 0x3C)
    lines: Color = Color(0xE8, 0xE4, 0xD4)
    water: Color = Color(0x2F, 0x7E, 0x8C)
    bank: Color = Color(0xC2, 0xB2, 0x80)
    rock: Color = Color(0x8C, 0x88, 0x84)
    snow: Color = Color(0xE0, 0xE8, 0xF2)
    gravel: Color = Color(0xA8, 0x94, 0x74)
    sunlight: Color = Color(0xF0, 0xC8, 0xA0)
    shade: Color = Color(0xFF, 0xFF, 0xFF)


@resource
@dataclass(frozen=True, slots=True)
class Look:
    """Which additions to the original's picture are on."""

    shadows: bool = True
    haze: bool = True
    stars: bool = True
    headlight: bool = True
    reflections: bool = True
    markings: bool = True
    tufts: bool = True
    chevrons: bool = True
    fade_in: bool = True
    camp: bool = False
    sway: bool = True
    glare: bool = True
    grain: bool = True
    run_on: bool = True
    finish: bool = True
    mist: bool = False
    fireflies: bool = False
    frogs: bool = False


@dataclass(frozen=True, slots=True)
class Range:
    """Mountains. Angles are radians, and heights pixels at the resting lens."""

    bearing: float
    half_width: float
    height: float
    ripples: tuple[float, float]
    color: Color
    snow_line: float | None = None


@resource
@dataclass(frozen=True, slots=True)
class Skyline:
    ranges: tuple[Range, ...] = (
        Range(-2.0416, 0.72, 120, (11, 27), Color.of("#39435F")),
        Range(0.0, 0.95, 150, (8, 21), Color.of("#5B6A8F"), snow_line=124),
    )
    hills: float = 1.0


@resource
@dataclass(frozen=True)
class Ponds:
    """Every pond's triangles, (n, 3), in paint order."""

    corners: MapPoints = field(default_factory=lambda: MapPoints(np.empty((0, 3), complex)))
    is_water: np.ndarray = field(default_factory=lambda: np.empty(0, bool))
    outlines: list[Points] = field(default_factory=list)
    """Each one's shore, which is all that a level with hills uses."""

    @cached_property
    def spatial_index(self) -> SpatialIndex:
        first = self.corners[:, 0]
        return SpatialIndex(MapPoints(first), np.abs(self.corners - first[:, None]).max(axis=1) + HORIZON)

    @cached_property
    def _water(self) -> TriangleGrid:
        return TriangleGrid(self.corners[self.is_water])

    def are_wet(self, places: Points) -> Mask:
        are_wet = np.zeros(len(places), bool)
        if len(places) and self.is_water.any():
            are_wet[self._water.holding(places)[0]] = True
        return are_wet


@resource
@dataclass(frozen=True, eq=False)
class Land:
    """A flat level has no `build`, and pays nothing for hills."""

    build: Callable[[], Terrain] | None = None
    floods: bool = False
    """It has a sea, a river or an area of water, whose shores only its terrain knows."""
    build_cover: Callable[[Terrain, tuple[RunOn, ...]], tuple[Cover, Solids]] | None = None
    build_run_ons: Callable[[Terrain | None], tuple[RunOn, ...]] | None = None

    @property
    def is_hilly(self) -> bool:
        return self.build is not None

    @cached_property
    def terrain(self) -> Terrain:
        """Made when it is first wanted, which a ride that keeps to the road and draws nothing never does."""
        assert self.build, "a flat level has no terrain"
        return self.build()

    @cached_property
    def run_ons(self) -> tuple[RunOn, ...]:
        return self.build_run_ons(self.terrain if self.is_hilly else None) if self.build_run_ons else ()

    @cached_property
    def _covered(self) -> tuple[Cover, Solids]:
        return self.build_cover(self.terrain, self.run_ons) if self.build_cover else (Cover(), Solids())

    @property
    def cover(self) -> Cover:
        return self._covered[0]

    @cached_property
    def cover_index(self) -> CoverIndex | None:
        """None if it has no cover."""
        cover = self.cover
        has_any = cover.layers or any(len(each.plants.places) for each in cover.plantings)
        return CoverIndex(cover, self.terrain.reach) if has_any else None

    @property
    def solids(self) -> Solids:
        return self._covered[1]

"""The weather along a road. It belongs to places, not to times, so a rewind has nothing to restore."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from components.values.numbers import ramp
from components.values.profile import Profile
from components.values.spaces import Floats
from components.values.ways import Ways

SPACING, MAX_PLACES = 10.0, 20_000  # metres between the places at which it is worked out
CHANGE = 200.0  # metres in which one weather usually gives way to the next
SLEET = 15.0  # metres below and above the snow line, between which rain turns to snow
SOAKS = 0.5  # a fall this heavy wets or whitens the road wholly
DRYING = 600.0  # metres after the rain for which a soaked road is still damp
CLOUD_REACH = 300.0  # metres by which cloud comes before a fall, and stays after it
PORCH = 12.0  # metres into a tunnel to which the weather blows
THICK_FOG = 600.0  # metres of sight at which fog hides the sky wholly
LAMPS_IN_FALL, LAMPS_IN_FOG = 0.15, 800.0  # how heavy a fall, and metres of sight, for which drivers light up
NOTICED = 0.25  # how wet or white a road is by the time that a sign says so
DARKENING = 0.24  # the share of its light that a soaked road loses
GREYING, WHITEST = 0.22, 0.96  # the shares of the land's colour that cloud dulls, and that snow covers


class Spell(NamedTuple):
    """Weather that holds from one place until the next spell."""

    rain: float = 0.0
    snow: float = 0.0
    fog: float = math.inf
    start: float = 0.0
    """A path. The first spell's is 0."""
    over: float = CHANGE
    """Metres in which it takes over from the one before."""

    @property
    def is_clear(self) -> bool:
        return not (self.rain or self.snow or self.fog < math.inf)


class Weather(NamedTuple):
    """The weather at one place. Each but `murk` is from 0 to 1."""

    rain: float = 0.0
    snow: float = 0.0
    """Falling."""
    murk: float = 0.0
    """One over `fog`, which is what blends evenly."""
    wetness: float = 0.0
    settled: float = 0.0
    """Snow on the ground, which is then at least as wet."""
    cloud: float = 0.0

    @property
    def fog(self) -> float:
        """Metres that one can see: infinite in clear air."""
        return 1 / self.murk if self.murk else math.inf

    @property
    def precipitation(self) -> float:
        return self.rain + self.snow

    @property
    def hazard(self) -> str:
        """What a sign warns of, if anything."""
        if self.settled > NOTICED:
            return "Snow"
        return "Fog" if self.fog < THICK_FOG else "Wet" if self.wetness > NOTICED else ""

    @property
    def needs_lamps(self) -> bool:
        return self.precipitation > LAMPS_IN_FALL or self.fog < LAMPS_IN_FOG


CLEAR = Weather()


def _changes(spells: Sequence[Spell], length: float, loop: bool) -> Floats:
    """Rows of path, rain, snow and murk. A loop's weather changes back before its line."""
    if loop:
        back = max(length - CHANGE, (spells[-1].start + length) / 2)
        spells = [*spells, spells[0]._replace(start=back, over=CHANGE)]
    values = [(each.rain, each.snow, 1 / each.fog) for each in spells]
    rows, ends = [(0.0, *values[0])], [*(each.start for each in spells[2:]), length]
    for spell, end, before, after in zip(spells[1:], ends, values, values[1:], strict=False):
        rows += (spell.start, *before), (min(spell.start + spell.over, end), *after)
    return np.array(rows)


def _lingering(values: Floats, paths: Floats, reach: float, loop: bool) -> Floats:
    """They rise as given, but take `reach` metres to fall from 1 to 0."""
    count, slope = len(values), np.abs(paths - paths[0]) / reach
    if loop:
        values, slope = np.tile(values, 2), np.concatenate((slope, slope + slope[-1]))
    lingering: Floats = np.maximum.accumulate(values + slope) - slope
    return lingering[-count:].round(6)


class Forecast:
    """The Weather at every place along one road."""

    def __init__(
        self, spells: Sequence[Spell], snow_line: float, profile: Profile, ways: Ways, length: float
    ) -> None:
        self._lap, loop = length if ways.lap else None, bool(ways.lap)
        changes = _changes(spells or [Spell()], length, loop)
        porches = np.add.outer(np.ravel(ways.tunnels), (-PORCH, 0, PORCH)).ravel()
        spaced = np.arange(0, length, max(SPACING, length / MAX_PLACES) if spells else length)
        paths = np.concatenate((spaced, changes[:, 0], porches % length if loop else porches, [length]))
        self.paths = paths = np.unique(paths.clip(0, length))
        rain, snow, murk = (np.interp(paths, changes[:, 0], column) for column in changes[:, 1:].T)
        frozen = rain * ramp(profile.heights(paths) - snow_line, -SLEET, SLEET)
        rain, snow = rain - frozen, np.minimum(snow + frozen, 1)
        soaking = np.minimum((rain + snow) / SOAKS, 1)
        cloud = np.maximum(np.sqrt(soaking), np.minimum(murk * THICK_FOG, 1))
        cloud = _lingering(cloud[::-1], paths[::-1], CLOUD_REACH, loop)[::-1]
        self._outside = np.column_stack(
            (
                rain,
                snow,
                murk,
                _lingering(soaking, paths, DRYING, loop),
                np.minimum(snow / SOAKS, 1),
                _lingering(cloud, paths, CLOUD_REACH / 3, loop),
            )
        )
        self._on_road = self._outside * (1 - ways.enclosure(paths, PORCH))[:, None]
        self._starts: list[float] = paths.tolist()
        self._is_clear = not self._outside.any()

    @property
    def edges(self) -> Floats:
        """Paths between which the road's grip, and how far one can see, hardly change."""
        columns = [Weather._fields.index(name) for name in ("murk", "wetness", "settled")]
        changes = np.abs(np.diff(self._on_road[:, columns], axis=0)).max(axis=1) > 1e-9
        return np.union1d(self.paths[:-1][changes], self.paths[1:][changes])

    def at(self, path: float) -> Weather:
        """On the road. A tunnel is clear and dry."""
        return self._row(self._on_road, path)

    def outside(self, path: float) -> Weather:
        """In the open beside the road, or on the hill over it."""
        return self._row(self._outside, path)

    def along(self, paths: Floats, name: str) -> Floats:
        """One field of `at`, for many."""
        column = self._on_road[:, Weather._fields.index(name)]
        values: Floats = np.interp(paths % self._lap if self._lap else paths, self.paths, column)
        return values

    def _row(self, table: Floats, path: float) -> Weather:
        """A step asks for one place, for which numpy is slow."""
        if self._is_clear:
            return CLEAR
        path = path % self._lap if self._lap else path
        row = bisect_right(self._starts, path, 1, len(table) - 1)
        start, end = self._starts[row - 1 : row + 1]
        share = min(max((path - start) / (end - start), 0.0), 1.0)
        before, after = table[row - 1 : row + 1].tolist()
        return Weather(*(a + share * (b - a) for a, b in zip(before, after, strict=True)))

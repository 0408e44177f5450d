"""The parts of the cover that stop a bike: walls, hedges and trunks."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from components.values.spaces import Floats, Ints, MapPoints, Mask, Points, crossings
from components.values.spatial_index import SpatialIndex

SOLID_WITHIN = 20.0  # metres from the paving


@dataclass(frozen=True, eq=False)
class Solids:
    """Upright capsules, a row each. A trunk's two ends are the same place."""

    starts: Points = field(default_factory=lambda: np.empty(0, complex))
    ends: Points = field(default_factory=lambda: np.empty(0, complex))
    radii: Floats = field(default_factory=lambda: np.empty(0))
    bottoms: Floats = field(default_factory=lambda: np.empty(0))
    tops: Floats = field(default_factory=lambda: np.empty(0))
    """Elevations."""
    are_keyed: Mask = field(default_factory=lambda: np.empty(0, bool))
    """Which are in the ride key, and so are crashed into. The others are only a hazard to a live rider."""

    @cached_property
    def _circles(self) -> tuple[MapPoints, Floats]:
        return MapPoints((self.starts + self.ends) / 2), np.abs(self.ends - self.starts) / 2 + self.radii

    @cached_property
    def _index(self) -> SpatialIndex:
        return SpatialIndex(*self._circles)

    def near(self, place: complex, radius: float) -> Ints:
        """At least the rows that come within so many metres of the place."""
        if not len(self.radii):
            return np.empty(0, np.intp)
        (middles, reaches), rows = self._circles, self._index.near(place, radius=radius)
        return rows[np.abs(middles[rows] - place) <= reaches[rows] + radius]

    def gaps(self, places: Points, rows: Ints) -> Floats:
        """(place, row): metres from each place to each of those, seen from above; negative within it."""
        offsets, spans = places[:, None] - self.starts[rows], self.ends[rows] - self.starts[rows]
        shares = ((offsets * spans.conj()).real / np.maximum(np.abs(spans) ** 2, 1e-12)).clip(0, 1)
        gaps: Floats = np.abs(offsets - shares * spans) - self.radii[rows]
        return gaps

    def hide(self, eyes: Points, elevations: Floats, target: complex, elevation: float) -> Mask:
        """For each eye, whether a wall or a hedge stands in its line of sight to the target."""
        rows = self.near(target, float(np.abs(eyes - target).max(initial=0)))
        rows = rows[self.starts[rows] != self.ends[rows]]
        shares, along = crossings(
            target, eyes[:, None] - target, self.starts[rows], self.ends[rows] - self.starts[rows]
        )
        heights = elevation + shares * (elevations[:, None] - elevation)
        crosses = (shares > 0) & (shares < 1) & (along > 0) & (along < 1)
        hidden: Mask = (crosses & (heights < self.tops[rows])).any(axis=1)
        return hidden

    @classmethod
    def joined(cls, parts: list["Solids"]) -> "Solids":
        names = cls.__dataclass_fields__
        return cls(*(np.concatenate([getattr(part, name) for part in (cls(), *parts)]) for name in names))

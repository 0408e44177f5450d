"""One thing of a level, before it is an entity."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from components.animals import Roams
from components.scenery import Kind
from components.values.body import BodyForm
from components.values.color import WHITE, Color
from components.values.route import Route
from components.values.spaces import Floats, MapPoints, RoadPoints
from game.level.parse.document import Source


class Placement(NamedTuple):
    kind: Kind
    source: Source
    """The entry that names its kind, or else the key that brought it."""
    segment: int
    along: float
    across: float
    height: float
    lift: float = 0.0
    turn: float = 0.0
    mirrored: bool = False
    color: Color = WHITE
    length: float = 0.0
    pose: int = 0
    behaviours: tuple[object, ...] = ()
    scattered: bool = False
    via: tuple[Source, ...] = ()
    """What led to that entry, outermost first: the segment's `use`, and each entry that placed a set."""
    keep_off: float | None = None
    keep_clear: bool | None = None
    faces_road: bool = False
    form: BodyForm | None = None
    angled: bool = False
    """An animal whose `turn` says which way it faces."""

    @property
    def moved_by(self) -> Source:
        """The entry whose place is measured on the segment: its own, or its outermost placed set's."""
        return next((each for each in self.via if each.key[-2] == "scenery"), self.source)


_segment, _along, _across = map(attrgetter, ("segment", "along", "across"))


def places_and_bearings(placements: Sequence[Placement], route: Route) -> tuple[MapPoints, Floats]:
    """The bearings are the road's, at each place."""
    points = RoadPoints(np.fromiter(map(complex, map(_along, placements), map(_across, placements)), complex))
    return route.on_map(np.fromiter(map(_segment, placements), np.intp), points)


def places_of(placements: list[Placement], route: Route) -> MapPoints:
    return places_and_bearings(placements, route)[0]


def roam_of(placement: Placement) -> float:
    return next((each.radius for each in placement.behaviours if isinstance(each, Roams)), 0.0)

"""One thing of a level, before it is an entity."""

from typing import NamedTuple

import numpy as np

from components.scenery import Kind
from components.values.color import WHITE, Color
from components.values.route import Route
from components.values.spaces import MapPoints, RoadPoints
from game.level.document import Source


class Placement(NamedTuple):
    kind: Kind
    source: Source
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


def places_of(placements: list[Placement], route: Route) -> MapPoints:
    points = RoadPoints(
        np.array([complex(placement.along, placement.across) for placement in placements], complex)
    )
    return route.on_map(np.array([placement.segment for placement in placements], np.intp), points)[0]

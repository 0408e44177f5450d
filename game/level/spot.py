"""One thing of a level, before it is an entity."""

from typing import NamedTuple

import numpy as np

from components.scenery import Kind
from components.values.color import WHITE, Color
from components.values.route import Route
from components.values.spaces import MapPoints, RoadPoints
from game.level.document import Source


class Spot(NamedTuple):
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


def places_of(spots: list[Spot], route: Route) -> MapPoints:
    points = RoadPoints(np.array([complex(spot.along, spot.across) for spot in spots], complex))
    return route.on_map(np.array([spot.segment for spot in spots], np.intp), points)[0]

"""What the game itself stands beside a road: the camp at its finish, and chevron boards."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from components.scenery import Kind


class CampPart(NamedTuple):
    """One part of a camp."""

    kind: Kind
    beyond: float
    """Metres past the finish."""
    across: float
    height: float
    lift: float = 0.0


@dataclass(slots=True)
class Campsite:
    """What a camp is made of, and the run of entities that it became. A ride with no scenery has none."""

    parts: Callable[[], tuple[CampPart, ...]]
    entities: tuple[int, ...] = ()


@dataclass(slots=True)
class Signage:
    """The kind that chevron boards are made of. A ride with no scenery has none."""

    chevron: Kind

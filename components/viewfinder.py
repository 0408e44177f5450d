"""The photographer's camera."""

from dataclasses import dataclass
from typing import NamedTuple

from components.world import resource


class Aim(NamedTuple):
    """In radians, right and up."""

    yaw: float = 0.0
    pitch: float = 0.0
    zoom: float = 1.0
    is_steadied: bool = False
    """Measure from north and the level, not from the rider's view, so that bends and bumps do not move it."""


@resource
@dataclass(slots=True)
class Viewfinder:
    aim: Aim | None = None
    """None while the camera is down."""

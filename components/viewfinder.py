"""The photographer's camera."""

from dataclasses import dataclass
from typing import NamedTuple

from components.world import resource

SPECK = 0.03  # of a picture's height; an animal that is smaller is not in the photograph


class Aim(NamedTuple):
    """In radians, right and up."""

    yaw: float = 0.0
    pitch: float = 0.0
    zoom: float = 1.0
    is_steadied: bool = False
    """Measure from north and the level, not from the rider's view, so that bends and bumps do not move it."""
    focus: float | None = None
    """Metres, to focus by hand."""


class Focus(NamedTuple):
    """The animal that the camera has focused on. With none, it focuses on whatever is in the middle."""

    entity: int | None = None
    place: complex = 0j
    """Of its middle, in pixels from the picture's, `right + up * 1j`."""
    pixels: float = 0.0
    distance: float | None = None
    height: float = 0.0


@resource
@dataclass(slots=True)
class Viewfinder:
    aim: Aim | None = None
    """None while the camera is down."""
    focus: Focus = Focus()  # noqa: RUF009 (it never changes)

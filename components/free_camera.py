"""The editor's camera, which goes where it is put."""

from dataclasses import dataclass
from typing import NamedTuple

from components.world import resource


class Viewpoint(NamedTuple):
    place: complex
    elevation: float
    """Of the ground under it."""
    height: float
    heading: float
    slope: float = 0.0
    """Of the line of sight; up is positive."""
    roll: float = 0.0
    zoom: float = 1.0


@resource
@dataclass(slots=True)
class FreeCamera:
    viewpoint: Viewpoint | None = None
    """None leaves the view to the other cameras."""

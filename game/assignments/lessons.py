"""What an assignment of the tour can teach."""

from enum import StrEnum


class Lesson(StrEnum):
    CAMERA = "camera"
    APPROACH = "approach"
    """Ride there, and roll in quietly."""
    CLOCK = "clock"
    WALKING = "walking"
    LIGHT = "light"
    PATIENCE = "patience"
    WEATHER = "weather"

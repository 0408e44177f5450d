"""The weather as a frame sees it."""

import math
from dataclasses import dataclass

import numpy as np

from components.values.spaces import Floats
from components.values.weather import CLEAR, Weather
from components.world import resource

THICKENING = 1.8  # the power by which fog thickens, from nothing at the eye to all at the end of sight
RAIN_SIGHT, SNOW_SIGHT = 1500.0, 550.0  # metres that one can see through the heaviest of each


def fogged(distances: Floats, murk: float) -> Floats:
    """The share of a colour that fog replaces, as fog.glsl has it."""
    return 1 - np.minimum(np.maximum(1 - distances * murk, 0), 1) ** THICKENING


@resource
@dataclass(slots=True)
class Air:
    """Round the camera."""

    weather: Weather = CLEAR
    """In the open."""
    path: float = 0.0
    """Of the nearest road."""
    tunnel: tuple[float, float] = math.inf, math.inf
    """Metres along the road to each end of the next tunnel. Within one, the first is below 0."""

    @property
    def murk(self) -> float:
        """Of the fog, and of whatever is falling."""
        return self.weather.murk + self.weather.rain / RAIN_SIGHT + self.weather.snow / SNOW_SIGHT

    @property
    def clear_for(self) -> float:
        """Metres ahead to which a tunnel keeps the fog out."""
        return self.tunnel[1] if self.tunnel[0] < 0 else 0.0

    def shares_of_sight(self, distances: Floats) -> Floats:
        """How far each is toward the end of sight, which is at 1."""
        return (distances - self.clear_for) * self.murk

    def fog_at(self, distances: Floats) -> Floats:
        return fogged(distances - self.clear_for, self.murk)

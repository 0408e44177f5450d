"""The ground as someone on foot finds it."""

import numpy as np

from components.level import Land, Ponds
from components.values.spaces import Floats, Mask, Points
from components.values.terrain import Material
from components.world import the

HEADROOM = 2.0  # metres; they walk under a bridge that is higher
STEEPEST = 0.9
TALLEST_STEP = 0.5  # metres, up or down


def footholds(places: Points, elevation: float) -> tuple[Floats, Mask]:
    """The elevation of places that are a step from that one, and whether each is dry and level enough."""
    land = the(Land)
    if not land.is_hilly:
        return np.full(len(places), elevation), ~the(Ponds).are_wet(places)
    heights, slopes, materials = land.terrain.surface(places, elevation + HEADROOM)
    is_land = (materials != Material.WATER) & (materials != Material.NONE)
    return heights, is_land & (np.abs(slopes) < STEEPEST) & (np.abs(heights - elevation) < TALLEST_STEP)

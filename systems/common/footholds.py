"""The ground as someone on foot finds it."""

import numpy as np

from components.level import Land, Ponds
from components.values.spaces import Floats, Mask, Points
from components.values.terrain import Material
from components.world import the

HEADROOM = 2.0  # metres; they walk under a bridge that is higher
STEEPEST = 0.9
KERB = 0.5  # metres, up or down


def _in_ponds(places: Points) -> Mask:
    ponds = the(Ponds)
    corners = ponds.corners[ponds.is_water] - places[:, None, None]
    sides = (corners.conj() * np.roll(corners, 1, axis=2)).imag
    return np.asarray(((sides > 0).all(axis=2) | (sides < 0).all(axis=2)).any(axis=1))


def footholds(places: Points, elevation: float) -> tuple[Floats, Mask]:
    """The elevation of places that are a step from that one, and whether each is dry and level enough."""
    land = the(Land)
    if not land.is_hilly:
        return np.full(len(places), elevation), ~_in_ponds(places)
    heights, slopes, materials = land.terrain.surface(places, elevation + HEADROOM)
    is_land = (materials != Material.WATER) & (materials != Material.NONE)
    return heights, is_land & (np.abs(slopes) < STEEPEST) & (np.abs(heights - elevation) < KERB)

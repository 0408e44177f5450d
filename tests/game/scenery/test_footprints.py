"""Footprints decide sport replays, so redrawing a kind must leave its walls where they are."""

import numpy as np
import pytest

from components.values.footprint import footprint_of
from game.scenery import catalog

# In metres at the kind's own height: how many walls and posts, their length, and the box round them.
RECORDED = {
    "barn": (4, 46.4, -7, 7, -4.6, 4.6),
    "cabin": (4, 32, -4.4, 4.4, -3.6, 3.6),
    "chalet": (4, 38.4, -5, 5, -4.6, 4.6),
    "church": (7, 52, -10, 6, -4, 4),
    "cottage": (4, 28.8, -4.4, 4.4, -2.8, 2.8),
    "farmhouse": (4, 36, -5.6, 5.6, -3.4, 3.4),
    "gantry": (2, 0, 0, 0, 0, 10),
    "hedge": (4, 4.66, -0.714, 0.714, -0.45, 0.45),
    "shop": (4, 29.6, -4.2, 4.2, -3.2, 3.2),
    "tent": (8, 18.4, -2.6, 2.6, -2.35, 2.35),
    "tower": (4, 0, -6, 6, -6, 6),
    "wall": (4, 2.82, -0.484, 0.484, -0.22, 0.22),
}


@pytest.mark.parametrize("name", RECORDED)
def test_every_pose_of_a_kind_has_its_recorded_footprint(name):
    stock = catalog.shipped(name)
    assert stock.kind.wall_reach
    for pose in stock.kind.poses:
        starts, ends, _ = footprint_of(pose).placed(0, 0, stock.height, 0, False)
        corners = np.append(starts, ends)
        box = [limit(part) for part in (corners.real, corners.imag) for limit in (min, max)]
        assert (len(starts), np.abs(ends - starts).sum(), *box) == pytest.approx(RECORDED[name], abs=0.03)

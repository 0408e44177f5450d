import numpy as np
import pytest

from components.ride import Handling
from components.values.terrain import Material

ROAD = '[[segment]]\nlength = 80\n[[segment]]\nlength = 60\nway = "bridge"\n[[segment]]\nlength = 80\n'


def test_a_timber_bridge_is_planked_at_the_roads_height_and_ridden_as_a_stone_one_is(level_3):
    stone, timber = (level_3(f'land.bridges = "{each}"\n{ROAD}') for each in ("stone", "timber"))
    assert stone.ride_key(Handling.SPORT) == timber.ride_key(Handling.SPORT)
    assert stone.land.terrain.ridden.vertices.tobytes() == timber.land.terrain.ridden.vertices.tobytes()
    middles = np.arange(80.25, 140, 0.5) + 0.3j
    paved, planked = (each.land.terrain.painted_surface(middles, 1) for each in (stone, timber))
    assert planked[0] == pytest.approx(paved[0], abs=0.01)
    assert (planked[2][:, 3] == Material.ROAD).all()
    assert (planked[2][:, 0] > planked[2][:, 2]).all() and np.diff(planked[2][:, 0]).any()

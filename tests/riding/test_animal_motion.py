"""Real herds, on hills, under each set of rules."""

import numpy as np
import pytest

from components.ride import Rules
from components.skeletons import Skeletons
from game.level.conditions import Conditions
from game.ride import Ride
from systems.common.posing.channels import LEG_BONES
from tests.riding.players import keys
from tests.systems.puppets import slides, tips_of_bones

HILLSIDE = """land = { relief = 120, seed = 3 }
sun = { time = "12:00" }
[[segment]]
length = 300
climb = 30
scenery = [
  { kind = "zebra", along = 55, across = 12, herd = 4, roam = 12 },
  { kind = "cow", along = 55, across = -12, herd = 3, roam = 12 },
]
"""
SIZE = 2400, 1500  # so that all are near enough for each foot to be placed


def tips(ride, blend=1.0):
    ride.frame(*SIZE, blend=blend)
    with ride.world():
        assert len(ride.the(Skeletons).entities) == 7
        return tips_of_bones()


@pytest.mark.parametrize("rules", [1, 2])
def test_feet_meet_the_slope_and_stay_put_and_a_rewind_shows_the_same(level_3, rules):
    level = level_3(HILLSIDE)
    with Ride(level, conditions=Conditions(Rules(rules))) as ride:
        for _ in range(160):
            ride.step(keys(brake=1))
        film = []
        for _ in range(60):
            ride.step(keys(brake=1))
            film += tips(ride, 0.0), tips(ride, 0.5), tips(ride)
        ride.seek(ride.now - 41)
        assert (tips(ride, 0.5) == film[-3 * 41 - 2]).all()
    film = np.array(film)
    toes = film[:, :, LEG_BONES[2]]
    ground = level.land.terrain.surface((toes[..., 2] + 1j * toes[..., 0]).ravel(), 1e5)
    clearances = toes[..., 1] - ground.heights.reshape(toes.shape[:-1])
    assert np.abs(ground.slopes).mean() > 0.08
    assert np.ptp(toes, axis=0).max() > 1
    assert clearances.min() > -0.02
    assert np.sort(clearances, axis=-1)[..., 0].max() < 0.02
    assert slides(toes, toes[..., 1] - clearances).max() < 0.01
    assert np.abs(film[3::3] - film[2:-1:3]).max() < 0.01

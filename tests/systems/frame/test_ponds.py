import numpy as np
from pytest import approx

from components.daylight import Daylight
from components.frame import Camera, Ground
from components.level import Palette, Ponds
from components.values.spaces import FORWARD, RGBA, RIGHT
from components.world import the
from systems.frame.ponds import LayPonds
from tests.systems.staging import laid, stage

POND = Ponds(np.array([(20, 30, 20 + 9j), (21, 28, 21 + 7j)]), np.array([False, True]))


def test_the_water_is_laid_over_its_bank_in_the_days_light():
    stage(POND, Camera(place=10), Daylight(darkness=1))
    LayPonds().process()
    bank, water = laid()
    assert (bank[:, FORWARD].tolist(), water[:, RIGHT].tolist()) == ([10, 20, 10], [0, 0, 7])
    assert water[0, RGBA] == approx(Palette().water.times(0.5).paint())
    assert (the(Ground).water == water).all()


def test_a_pond_beyond_the_horizon_is_left_out():
    stage(POND, Camera(place=900))
    LayPonds().process()
    assert (len(laid()), the(Ground).water) == (0, None)


def test_banks_and_water_are_hazed_and_last_frames_water_is_forgotten():
    stage(POND)
    LayPonds().process()
    assert len(the(Ground).surfaces) == 2
    the(Camera).place = 900
    LayPonds().process()
    assert the(Ground).water is None

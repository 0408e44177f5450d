import numpy as np

from components.frame import Camera, Ground
from components.level import Look
from components.values.spaces import ALPHA, FORWARD, RIGHT, UP
from components.world import the
from systems.frame.tufts import GrowTufts
from tests.systems.staging import laid, stage


def tips():
    the(Ground).patches.clear()
    GrowTufts().process()
    return laid()[1::3, 2]


def test_tufts_stay_where_they_grow_as_the_rider_passes():
    stage()
    before = {(round(tip[FORWARD] - 2, 2), round(tip[RIGHT], 2)) for tip in tips()}
    the(Camera).place = 2
    after = {(round(tip[FORWARD], 2), round(tip[RIGHT], 2)) for tip in tips() if tip[FORWARD] < 15}
    assert len(after) > 8
    assert after <= before


def test_they_are_low_and_fade_out_before_they_could_shimmer():
    stage(Camera(place=5000 - 700j, heading=2))
    found = tips()
    assert ((found[:, UP] > 0.1) & (found[:, UP] < 0.3)).all()
    assert found[np.hypot(found[:, RIGHT], found[:, FORWARD]).argmax(), ALPHA] < 0.1


def test_they_can_be_turned_off():
    stage(Look(tufts=False))
    assert not len(tips())

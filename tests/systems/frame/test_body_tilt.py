import math

import numpy as np
from pytest import approx

from components.skeletons import Skeletons
from components.values.body import Bone
from components.world import the
from systems.frame.body_tilt import TiltBodies
from tests.systems.boxes import SOLID, stand
from tests.systems.staging import stage, thing


def test_it_tips_to_the_right_about_its_foot():
    stage()
    thing(20, kind=SOLID)
    thing(20, 5, kind=SOLID, lift=3, tilt=math.pi / 2)
    stand()
    TiltBodies().process()
    upright, tipped = (the(Skeletons).moved(each, Bone.HEAD, np.array((0, 1, 0))) for each in (0, 1))
    assert (*upright, *tipped) == approx((0, 2, 0, 2, 3, 0), abs=1e-6)

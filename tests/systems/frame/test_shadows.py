import math

import numpy as np
from pytest import approx

from components.frame import Daylight, Ground
from components.level import Look
from components.values.lens import RESTING_FOCAL
from components.values.spaces import ALPHA, FORWARD, RIGHT
from components.world import the
from systems.frame.shadows import CastShadows
from tests.systems.staging import gather, laid, stage, thing


def shadow(bearing, height):
    """Its corners, from the foot of a thing 2 m tall, and its depth."""
    daylight = the(Daylight)
    daylight.sun_bearing, daylight.sun_height = bearing, height
    the(Ground).patches.clear()
    gather()
    CastShadows().process()
    triangles = laid()
    return (triangles[..., FORWARD] - 20 + 1j * triangles[..., RIGHT]).ravel(), triangles[..., ALPHA].max(
        initial=0
    )


def test_a_shadow_points_away_from_the_sun_and_lengthens_as_it_sinks():
    stage()
    thing(20)
    (high, _), (low, _) = (shadow(-math.pi / 2, RESTING_FOCAL / stretch) for stretch in (2, 5))
    assert (high.imag.max(), low.imag.max()) == approx((4.7, 11.1), abs=0.1)
    assert np.abs(low.real).max() < 1.4


def test_it_fades_as_the_sun_sets_and_its_rim_is_soft():
    stage()
    thing(20)
    assert [shadow(1, height)[1] for height in (-5, 30, 200)] == approx([0, 0.18, 0.36])
    assert laid()[..., ALPHA].min() == 0


def test_they_can_be_turned_off():
    stage(Look(shadows=False))
    thing(20)
    assert shadow(1, 200)[1] == 0

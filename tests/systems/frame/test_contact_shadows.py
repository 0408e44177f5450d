import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.frame import Sightings
from components.level import Look
from components.values.spaces import ALPHA, FORWARD, RIGHT
from components.world import the
from systems.frame.contact_shadows import ShadeUnderBodies
from tests.systems.boxes import SOLID, stand
from tests.systems.staging import laid, stage, thing


def shade(*given, along=12, **more):
    stage(*given)
    thing(along, 3, 2.0, SOLID, **more)
    stand()
    ShadeUnderBodies().process()
    return laid()


def test_with_no_sun_it_lies_under_the_animal_and_is_as_wide():
    patch = shade()
    assert (patch[..., FORWARD].mean(), patch[..., RIGHT].mean()) == approx((12, 3), abs=0.01)
    assert 1 < np.ptp(patch[..., RIGHT]) < 1.5


def test_it_gives_way_to_the_shadow_of_a_rising_sun():
    strengths = [shade(Daylight(sun_height=height))[..., ALPHA].max(initial=0) for height in (-20, 35, 60)]
    assert strengths == approx([0.36, 0.18, 0])


@pytest.mark.parametrize("more", [{"along": 80}, {"lift": 1.0}])
def test_there_is_none_under_one_that_is_far_off_or_flies(more):
    assert not len(shade(**more))


def test_a_level_can_do_without():
    assert not len(shade(Look(shadows=False)))


def test_it_fades_in_as_the_animal_comes_near():
    far, near = (shade(along=along)[..., ALPHA].max() for along in (35, 12))
    assert 0 < far < 0.6 * near


def test_water_takes_none():
    stage()
    thing(12, kind=SOLID)
    stand()
    the(Sightings).things["in_water"] = True
    ShadeUnderBodies().process()
    assert not len(laid())

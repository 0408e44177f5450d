import numpy as np
from pytest import approx

from components.daylight import Daylight
from components.frame import Ground
from components.level import Look
from components.values.color import Color
from components.values.spaces import RGB
from components.world import the
from systems.frame.reflections import ReflectSky
from tests.systems.staging import stage


def water_under(look):
    stage(look, Daylight(sky_top=Color(0, 0, 255), sky_horizon=Color(255, 0, 0)))
    ground = the(Ground)
    ground.water = ground.lay(np.array([(0, 100, 100j)]), (0, 1, 0, 1))
    ReflectSky().process()
    return ground.water[0, :, RGB]


def test_near_water_takes_a_little_of_the_sky_above_and_far_water_much_of_the_horizon():
    near, far, _ = water_under(Look())
    assert (near, far) == (approx((0, 0.7, 0.3)), approx((0.8, 0.2, 0)))


def test_it_can_be_turned_off():
    assert (water_under(Look(reflections=False)) == (0, 1, 0)).all()

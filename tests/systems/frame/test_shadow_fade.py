import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.level import Look
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.spaces import ALPHA, UP
from components.world import the
from systems.frame.shadow_fade import FadeShadows
from tests.systems.staging import stage


def faded(*given):
    stage(*given)
    FadeShadows().process()
    return the(DrawList)


@pytest.mark.parametrize(("height", "shade"), [(-5, 0), (30, 0.18), (200, 0.36)])
def test_shadows_fade_as_the_sun_sets(height, shade):
    assert faded(Daylight(sun_height=height)).shade == approx(shade)


def test_they_fade_to_nothing_with_distance():
    (grass,) = faded(Daylight(sun_height=200)).shadow_fade
    darkest = grass[grass[..., ALPHA] < 1]
    assert darkest[:, ALPHA] == approx(0.64)
    assert -RESTING_FOCAL * EYE_HEIGHT / darkest[:, UP] == approx(32)


def test_they_can_be_turned_off():
    draw = faded(Daylight(sun_height=200), Look(shadows=False))
    assert (draw.shade, draw.shadow_fade) == (0, [])


def test_each_frame_has_one_fade():
    draw = faded(Daylight(sun_height=200))
    FadeShadows().process()
    assert len(draw.shadow_fade) == 1

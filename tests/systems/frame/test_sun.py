import math

import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.level import Look
from components.values.lens import RESTING_FOCAL
from components.values.spaces import ALPHA, GREEN, RGB, RIGHT, UP
from components.world import the
from systems.frame.sun import PaintSun
from tests.systems.staging import area, stage


def painted(bearing, height, warmth=0, glare=False):
    stage(Daylight(bearing, height, warmth=warmth), Look(glare=glare))
    PaintSun().process()
    return the(DrawList).sky


def disc(sun):
    return sun[sun[:, 0, ALPHA] == 1]


def test_the_disc_stands_at_its_bearing_and_height_in_a_glow_that_adds():
    (sun,) = painted(0.2, 120)
    offsets = sun[..., RIGHT] + 1j * sun[..., UP] - complex(RESTING_FOCAL * math.tan(0.2), 120)
    solid = sun[:, 0, ALPHA] == 1
    assert (np.abs(offsets[solid]).max(), np.abs(offsets[~solid]).max()) == approx((46, 340))
    assert not sun[~solid, :, ALPHA].any()


def test_a_setting_sun_is_red_and_cut_at_the_horizon():
    (sun,) = painted(0, 0, warmth=1)
    assert sun[..., UP].min() == approx(0, abs=1e-4)
    assert area(disc(sun)) == approx(math.pi * 46**2 / 2, rel=0.01)
    assert disc(sun)[..., GREEN].min() == approx(0x3A / 255)


def test_a_sun_behind_the_rider_is_not_drawn():
    assert not painted(math.pi, 100)


@pytest.mark.parametrize("warmth", [0, 0.5, 1])
@pytest.mark.parametrize("sky", [(0.56, 0.79, 0.9), (0.87, 0.35, 0.2), (0.85, 0.88, 0.9)])
def test_with_glare_all_of_the_disc_is_brighter_than_any_of_its_halo(warmth, sky):
    (sun,) = painted(0, 120, warmth, glare=True)
    brightness = (sun[..., RGB] + (1 - sun[..., ALPHA, None]) * sky) @ (0.21, 0.72, 0.07)
    is_disc = sun[:, 0, ALPHA] == 1
    assert brightness[is_disc].min() > brightness[~is_disc].max()
    assert brightness[is_disc].min() > brightness[sun[..., ALPHA] == np.float32(0.9)].max() + 0.04

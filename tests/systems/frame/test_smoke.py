import math
from dataclasses import replace

import pytest
from pytest import approx

from components.draw_list import DrawList
from components.level import Palette
from components.shown_bike import BikePose, Crash, Feel
from components.values.color import Color
from components.values.spaces import ALPHA, BLUE, FORWARD, RED, RGB, RIGHT
from components.values.surface import GRAVEL
from components.values.ways import Way
from components.world import the
from systems.common.riders import followed
from systems.frame.smoke import DUST, RaiseSmoke
from tests.systems.hills import stage_hills
from tests.systems.outside import ART, effects_of, pose, stage_outside
from tests.systems.staging import ride_to, road


def raised(*given):
    """Seen from the bike's right, so that its front is to the right."""
    stage_outside(pose(yaw=math.pi / 2), *given)
    return effects_of(RaiseSmoke())


@pytest.mark.parametrize(
    ("cause", "is_behind", "is_dust"),
    [(Feel(slide=1), True, False), (Feel(rough=1), True, True), (Crash(6, 1), False, True)],
)
def test_a_slide_trails_smoke_and_grass_dust_and_a_crash_throws_dust_at_the_front(cause, is_behind, is_dust):
    (cloud,) = raised(cause)
    assert (cloud[:, 0, RIGHT] < 0).all() if is_behind else (cloud[:, 0, RIGHT] > 0).all()
    assert (cloud[..., RED].sum() > cloud[..., BLUE].sum()) == is_dust


@pytest.mark.parametrize("given", [[Feel(strain=1)], [Crash(30, 1)], [Feel(slide=1), BikePose()]])
def test_there_is_none_from_a_warning_or_an_old_crash_or_in_the_saddle(given):
    assert not raised(*given)


def test_dust_that_is_well_behind_a_bike_is_behind_it_in_the_depth_test_too():
    stage_hills(ART, pose(yaw=math.pi, ahead=15), Feel(rough=1))
    (cloud,) = effects_of(RaiseSmoke())
    bike = the(DrawList).bikes[followed()]
    assert cloud[..., FORWARD].max() > bike.depth_scale * (bike.origin[FORWARD] + 0.5)


def dust(across):
    ride_to(100, across)
    (cloud,) = effects_of(RaiseSmoke())
    return tuple(255 * cloud[..., RGB].sum(axis=(0, 1)) / cloud[..., ALPHA].sum())


@pytest.mark.parametrize(("snow", "color"), [(None, DUST), (0, (255, 255, 255))])
def test_grass_throws_up_earth_and_snow_powder(snow, color):
    stage_hills(ART, pose(), Feel(rough=1), snow=snow)
    assert dust(across=12) == approx(color, abs=1)


def test_a_red_road_has_red_dust():
    stage_outside(Feel(rough=1), replace(road(), surfaces=(GRAVEL,)), Palette(gravel=Color(200, 80, 40)))
    red, green, blue = dust(across=0)
    assert red > 1.5 * green > 1.5 * blue


def test_dust_is_dim_in_a_tunnel():
    stage_outside(Feel(rough=1), replace(road(), segment_ways=(Way.TUNNEL,)))
    assert max(dust(across=0)) < max(DUST) / 2

import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.level import Look
from components.shown_bike import BikePose, Feel
from components.values.bike_art import AXLE
from components.values.lens import RESTING_FOCAL
from components.values.spaces import ALPHA, FORWARD, RED, RIGHT, UP
from components.world import the
from systems.frame.bike_shadow import CastBikeShadow
from tests.systems.hills import SLOPE, START, stage_hills
from tests.systems.outside import pose, stage_outside
from tests.systems.staging import laid, other_bike


def cast(*given):
    stage_outside(*given)
    CastBikeShadow().process()
    return laid()


def falls(*given):
    """Where each shadow puts a point a metre above the ground between the wheels, from the camera."""
    cast(*given)
    return [each.start + each.away * each.y for _, each, *_ in the(DrawList).bike_shadows]


@pytest.mark.parametrize("side", [-1, 1])
def test_it_falls_away_from_the_sun(side):
    assert falls(Daylight(side * math.pi / 2, RESTING_FOCAL / 2)) == approx([6 - 2j * side], abs=1e-5)


def test_it_leans_with_the_bike():
    (top,) = falls(Daylight(math.pi, RESTING_FOCAL), pose(lean=0.5))
    assert top == approx(6 + math.cos(0.5) + 1j * math.sin(0.5))


@pytest.mark.parametrize(("bearing", "count"), [(math.pi, 1), (0, 0)])
def test_from_the_saddle_it_shows_only_with_the_sun_behind(bearing, count):
    ridden = replace(pose(ahead=-1), is_seen=False, is_ridden=True)
    assert len(falls(Daylight(bearing, 200), ridden)) == count
    assert not len(laid())


def test_with_no_sun_it_is_only_under_the_wheels():
    shadow = cast()
    assert not the(DrawList).bike_shadows
    assert shadow[..., FORWARD].mean() == approx(6, abs=0.01)
    assert abs(shadow[..., RIGHT]).max() < 0.4
    assert np.unique(shadow[shadow[..., ALPHA] > 0.7][:, FORWARD]) == approx((6 - AXLE, 6 + AXLE))


@pytest.mark.parametrize(("brake", "red"), [(0, 0.05), (1, 0.24)])
def test_the_tail_lamp_reddens_the_road_at_night(brake, red):
    assert cast(Daylight(darkness=1), Feel(brake=brake))[..., RED].max() == approx(red)


def test_it_lies_on_a_hill():
    camera = Camera(place=100, elevation=START + 10, sees_bike=True)
    stage_hills(camera, pose(), Moment(elevation=START + 10.6))
    CastBikeShadow().process()
    assert laid()[..., UP] == approx(SLOPE * laid()[..., FORWARD], abs=0.05)


@pytest.mark.parametrize("given", [BikePose(), Look(shadows=False)])
def test_there_is_none_unseen_or_with_shadows_off(given):
    assert not falls(given, Daylight(math.pi, 200))
    assert not len(laid())


def test_another_bike_casts_one_under_itself():
    stage_outside(BikePose())
    other_bike(0, 0, 0, pose(ahead=20))
    CastBikeShadow().process()
    assert laid()[..., FORWARD].mean() == approx(20, abs=0.01)

import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Moment
from components.shown_bike import BikePose, Feel
from components.values.livery import LIVERIES
from components.values.spaces import RIGHT, UP
from components.world import the
from systems.common.riders import followed, of_followed
from systems.frame.bike_model import HEAD, TAIL, RenderBike, clear_of_land
from tests.systems.outside import pose, stage_outside
from tests.systems.rivals import rival_bike
from tests.systems.staging import other_bike


def rendered(*given):
    stage_outside(*given)
    RenderBike().process()
    return the(DrawList).bikes[followed()]


def test_from_the_side_it_is_two_metres_long_and_stands_on_the_ground():
    bike = rendered(pose(yaw=math.pi / 2))
    seen = bike.model.points @ bike.axes + bike.origin
    length, height, _ = np.ptp(seen, axis=0)
    assert (length, seen[:, UP].min(), height) == approx((2.06, -1.2, 1.58), abs=0.03)


@pytest.mark.parametrize("brake", [0, 1])
def test_the_brake_light_comes_on(brake):
    assert rendered(Feel(brake=brake)).tail_lamp == approx(TAIL[brake].paint()[:3])


@pytest.mark.parametrize("darkness", [0, 1])
def test_night_dims_it_and_lights_the_headlamp(darkness):
    bike = rendered(Daylight(darkness=darkness))
    assert (max(bike.light) < 0.6) == darkness
    assert bike.head_lamp == approx(HEAD[darkness].paint()[:3])


@pytest.mark.parametrize("side", [-1, 1])
def test_the_side_toward_the_sun_is_lit(side):
    assert side * rendered(Daylight(sun_bearing=side * math.pi / 2)).sun[RIGHT] > 0.4


def test_the_rider_hangs_off_and_tucks_in():
    shift = rendered(pose(lean=1), Feel(rush=1)).shift
    assert shift[RIGHT] > 0.15 > -0.1 > shift[UP]


@pytest.mark.parametrize(("distance", "spin"), [(0, 0), (1, 0.42), (16, 0.43)])
def test_the_spokes_turn_with_the_distance(distance, spin):
    assert rendered(Moment(distance=distance)).spin == approx(spin, abs=0.01)


def test_it_goes_when_the_camera_returns_to_the_saddle():
    assert rendered()
    of_followed(BikePose).is_seen = False
    RenderBike().process()
    assert not the(DrawList).bikes


def test_bikes_are_listed_from_far_to_near_each_with_its_own_wheels():
    stage_outside()
    near, far, _ = other_bike(0, 0, 0, pose(ahead=3)), other_bike(0, 0, 0, pose(ahead=30)), other_bike(0)
    the(Moment).others = {near: Moment(distance=1)}
    RenderBike().process()
    spins = [(entity, round(bike.spin, 2)) for entity, bike in the(DrawList).bikes.items()]
    assert spins == [(far, 0), (followed(), 0), (near, 0.42)]


@pytest.mark.parametrize("depth", [2, 6, 40, 300])
def test_on_hills_it_is_pulled_clear_of_the_land_but_not_through_what_stands_well_in_front(depth):
    assert 0.02 * min(depth, 20) < depth * (1 - clear_of_land(depth)) < 1 + depth / 100


def test_a_rival_has_their_livery_and_far_off_a_coarse_model():
    stage_outside()
    near, far = rival_bike(2), rival_bike(5)
    esper.add_component(near, pose(6))
    esper.add_component(far, pose(30))
    RenderBike().process()
    bikes = the(DrawList).bikes
    assert [bikes[each].livery for each in (followed(), near, far)] == [LIVERIES[n] for n in (0, 2, 5)]
    assert len(bikes[far].model.corners) < len(bikes[near].model.corners) / 8

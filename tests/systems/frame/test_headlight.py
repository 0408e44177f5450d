import math
from dataclasses import replace

import pytest
from pytest import approx

from components.daylight import Daylight
from components.frame import Camera, Moment
from components.level import Land, Look, Palette, Skyline
from components.values.spaces import ALPHA, FLAT_COLUMNS, FORWARD, RED, RIGHT, UP
from game.land.builder import build_terrain
from game.land.plan import LandPlan
from systems.frame.headlight import ShineHeadlight
from tests.systems.staging import BOARD, laid, sight, stage, thing, underpass, walled


def lit(*given):
    stage(*given)
    for along, across in ((10, 0), (40, 0), (10, 20), (90, 0)):
        thing(along, across)
    thing(90, kind=replace(BOARD, shine=2.2))
    sightings = sight()
    ShineHeadlight().process()
    return sightings.light[:, 0] - 1


def test_it_lights_what_stands_in_its_beam_and_a_rail_from_further_off():
    near, further, beside, far, rail = lit(Daylight(darkness=1))
    assert near > further > beside == far == 0 < rail


def test_its_pool_adds_light_to_the_road_ahead_of_the_bike_wherever_the_rider_looks():
    lit(Daylight(darkness=1), Moment(gaze=0.5))
    corners = laid().reshape(-1, FLAT_COLUMNS)
    brightest = corners[corners[:, RED].argmax()]
    assert math.atan2(brightest[RIGHT], brightest[FORWARD]) == approx(-0.5)
    assert not corners[:, ALPHA].any()


@pytest.mark.parametrize("given", [[Daylight(darkness=0.3)], [Daylight(darkness=1), Look(headlight=False)]])
def test_it_is_dark_by_day_or_when_it_is_off(given):
    assert not lit(*given).any()
    assert not len(laid())


def test_seen_from_outside_it_shines_from_the_bike_and_not_behind_it():
    behind, ahead, *_ = lit(Daylight(darkness=1), Camera(sees_bike=True), Moment(place=30))
    assert behind == 0 < ahead
    assert laid()[..., FORWARD].min() == approx(31.2)


def test_another_bike_lights_what_is_ahead_of_it():
    *_, far, _ = lit(Daylight(darkness=1), Moment(others={9: Moment(place=80)}))
    assert far > 0.5


def test_a_pack_of_bikes_bleaches_nothing():
    near, *_ = lit(Daylight(darkness=1), Moment(others={bike: Moment() for bike in range(5)}))
    assert near < 0.75
    assert laid()[..., RED].max() * 6 < 0.5


def test_in_a_tunnel_its_pool_does_not_climb_to_the_hill_above():
    road = underpass()
    land = Land(lambda: build_terrain(road, LandPlan(), Palette(), Skyline()))
    stage(road, land, Daylight(enclosure=1), Camera(place=180), Moment(place=180, distance=180))
    sight()
    ShineHeadlight().process()
    assert laid()[..., RED].max() > 0 and abs(laid()[..., UP]).max() < 0.2


def test_on_a_bridge_its_pool_does_not_fall_into_the_valley():
    road = walled("obo", (100,), (200,), (100,))
    land = Land(lambda: build_terrain(road, LandPlan(), Palette(), Skyline()))
    stage(road, land, Daylight(darkness=1), Camera(place=180), Moment(place=180, distance=180))
    sight()
    ShineHeadlight().process()
    assert laid()[..., RED].max() > 0 and abs(laid()[..., UP]).max() < 0.3

import math
from dataclasses import replace

import pytest
from pytest import approx

from components.daylight import Daylight
from components.shown_bike import BikePose, Feel
from components.weather_draw import MAX_LAMPS
from game.scenery.kinds.lamppost import STOCK
from systems.frame.mirrored_lamps import MirrorLamps
from systems.frame.wet_road import SoakRoad
from systems.step.place_vehicles import PlaceVehicles
from tests.systems.outside import pose
from tests.systems.staging import sight, thing
from tests.systems.traffic import add_car, busy
from tests.systems.weathers import stage_weather

NIGHT = Daylight(sun_height=-200, darkness=1)


def mirrored(draw):
    sight().things["ground"] = 0
    SoakRoad().process()
    MirrorLamps().process()
    return draw.road.lamps


def is_red(lamp):
    return lamp.shine[0] > 3 * lamp.shine[1]


@pytest.mark.parametrize(
    ("change", "count"),
    [({}, 1), ({"sun_bearing": math.pi}, 0), ({"sun_height": 900}, 0), ({"cloud": 1, "warmth": 0}, 0)],
)
def test_the_sun_is_mirrored_when_it_is_low_ahead_and_out(change, count):
    draw = stage_weather(replace(Daylight(sun_height=60, warmth=0.5), **change), rain=1)
    assert len(mirrored(draw)) == count


def test_a_car_shows_two_tail_lights_going_and_two_headlights_coming():
    draw = stage_weather(replace(NIGHT), on=busy(), rain=1)
    add_car(30), add_car(60, direction=-1)
    PlaceVehicles().process()
    lamps = mirrored(draw)
    assert list(map(is_red, lamps)) == [True, True, False, False]
    assert [lamp.lamp[2] for lamp in lamps] == approx([28, 28, 58, 58], abs=0.1)


def test_a_braking_bike_is_brighter():
    rolling, braking = (
        mirrored(stage_weather(replace(NIGHT), pose(), Feel(brake=brake), rain=1))[0] for brake in (0, 1)
    )
    assert is_red(rolling)
    assert braking.shine[0] > 1.5 * rolling.shine[0]


def test_only_the_nearest_street_lamps_are_mirrored_and_none_by_day():
    for daylight, count in (replace(NIGHT), MAX_LAMPS), (Daylight(sun_height=900), 0):
        draw = stage_weather(daylight, BikePose(), rain=1)
        for along in range(100, 0, -5):
            thing(along, 3, kind=STOCK.kind, height=4)
        assert [lamp.lamp[2] for lamp in mirrored(draw)] == approx(range(5, 5 * count + 1, 5))

import math

import pytest

from components.daylight import Daylight
from components.frame import Camera
from components.level import Look
from components.values.terrain import Makeup
from systems.frame.shadow_map import AimShadowMap
from tests.systems.covered import flowers, plants_in, stage_cover, walls, wood


def low_sun(bearing=math.pi / 2):
    return Daylight(sun_bearing=bearing, sun_height=100)


def aimed(*given, **cover):
    draw = stage_cover(*given, **cover)
    AimShadowMap().process()
    return draw.shadow_map


def test_it_lies_ahead_and_takes_in_what_stands_toward_the_sun():
    shadows = aimed(low_sun(), plantings=[wood()])
    places = plants_in(*shadows.cover)
    assert shadows.middle[:2] == (32, 0) and shadows.slant.imag > 3
    assert places.imag.max() > 150 and places.imag.min() > -150
    assert len(places) < 1200


def test_flowers_and_fine_detail_cast_none():
    shells = walls([30])
    shadows = aimed(low_sun(), layers=[shells, walls([30], seen_to=200)], plantings=[flowers()])
    assert [runs.of for runs in shadows.cover] == [shells]


def test_a_bridge_casts_one_and_the_ground_does_not():
    draw = stage_cover(low_sun(), Camera(place=170))
    AimShadowMap().process()
    assert set(draw.terrain.chunks.makeups[draw.shadow_map.chunks]) == {Makeup.BUILT}


@pytest.mark.parametrize("given", [(Daylight(sun_height=-1),), (low_sun(), Look(shadows=False))])
def test_there_is_none_with_no_sun_or_no_shadows(given):
    assert aimed(*given, plantings=[wood()]) is None


def test_one_serves_until_the_camera_has_moved_some_way():
    draw, maps = stage_cover(low_sun(), camera := Camera(), plantings=[wood()]), []
    for camera.place in (0, 2, 9):
        AimShadowMap().process()
        maps.append(draw.shadow_map)
    assert maps[0] is maps[1] is not maps[2]


def test_there_is_none_under_a_full_overcast():
    assert aimed(Daylight(sun_height=100, cloud=1), plantings=[wood()]) is None

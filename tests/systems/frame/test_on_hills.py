"""What the frame systems do differently on a level with hills."""

import math

from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, Renderings
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.spaces import FLAT_COLUMNS, FORWARD, RED, RIGHT, UP
from components.values.terrain import HAZE_HALF_AT, REACH, THICKEST_HAZE
from components.world import the
from systems.frame.camera import AimCamera
from systems.frame.haze import AddHaze
from systems.frame.headlight import ShineHeadlight
from systems.frame.rendering import RenderThings
from tests.systems.hills import SLOPE, START, stage_hills
from tests.systems.staging import laid, sight, thing


def camera_at(distance, **more):
    return Camera(place=complex(distance), elevation=START + SLOPE * distance, **more)


def corners():
    return laid().reshape(-1, FLAT_COLUMNS)


def headlight_pool(camera, pitch):
    stage_hills(camera, Daylight(darkness=1), Moment(pitch=pitch), right=-2.0)
    sight()
    ShineHeadlight().process()
    return corners()


def test_the_headlights_pool_climbs_with_the_road():
    pool = headlight_pool(camera_at(0), 0.7 * SLOPE)
    middle = pool[pool[:, RIGHT] == 0]
    assert middle[:, UP] == approx(SLOPE * middle[:, FORWARD], abs=0.01)
    assert middle[middle[:, FORWARD] > 20, RED].max() > 0.1


def test_the_headlight_does_not_shine_down_a_drop():
    pool = headlight_pool(camera_at(50, heading=math.pi / 2), 0)
    assert pool[pool[:, FORWARD] > 9, RED].max() == 0 < pool[:, RED].max()


def test_a_thing_stands_on_the_hill_with_its_lift_above_it_and_its_depth_pulled_forward():
    stage_hills(camera_at(10))
    thing(40, 1, height=2, lift=0.5)
    sight()
    RenderThings().process()
    triangles = the(Renderings).instances.on_screen[0]
    heights = triangles[..., UP] * 30 / RESTING_FOCAL + EYE_HEIGHT
    assert (heights.min(), heights.max()) == approx((3.5, 5.5), abs=0.01)
    assert 26 < triangles[..., FORWARD].min() <= triangles[..., FORWARD].max() < 29.7


def test_things_are_as_hazy_as_the_land_that_they_stand_on():
    stage_hills(camera_at(0))
    thing(390)
    sightings = sight()
    AddHaze().process()
    assert sightings.haze == approx([THICKEST_HAZE * 390 / (390 + HAZE_HALF_AT * REACH)])
    assert not the(DrawList).far_haze


def test_the_camera_rises_with_the_bike_and_looking_up_lowers_the_horizon():
    stage_hills(Moment(elevation=123, pitch=0.1))
    AimCamera().process()
    camera = the(Camera)
    assert (camera.elevation, camera.horizon) == approx((123, -0.1 * camera.focal))
    assert camera.half_height >= 300 - camera.horizon

import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.animals import AnimalPose
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Renderings, View
from components.ride import Clock
from components.skeletons import Skeletons
from components.values.body import FAR, MIDDLE, NEAR
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.quality import Quality
from components.values.spaces import UP
from components.viewfinder import Aim, Viewfinder
from components.world import the
from game.scenery.catalog import shipped
from game.scenes.ride.picking import row_at
from systems.frame.bodies import FROM_PIXELS, USUAL_RADIUS, RenderBodies, body_light
from systems.frame.depth_sort import SortByDepth
from systems.frame.skeletons import PoseSkeletons
from tests.systems.boxes import SOLID, rendered, stand
from tests.systems.hills import START, stage_hills
from tests.systems.staging import gather, stage, thing


def of_size(pixels, quality=Quality.LOW):
    stage(View(quality=quality))
    thing(2 * RESTING_FOCAL / pixels * math.sqrt(0.5 / USUAL_RADIUS), kind=SOLID)
    stand()
    return rendered()


def test_a_solid_animal_is_drawn_as_its_body_alone_in_its_sightings_light():
    stage()
    thing(30)
    thing(20, 3, kind=SOLID)
    sightings = stand()
    sightings.light[1], sightings.haze[1], sightings.sunshine[1] = (0.2, 0.3, 0.4), 0.5, 0.25
    (row,) = (bodies := rendered()).rows
    assert (bodies.owners.tolist(), the(Renderings).instances.owners.tolist()) == ([1], [0])
    assert (row["foot"], row["rise"]) == approx((20 + 3j, -EYE_HEIGHT), abs=0.01)
    assert (*row["light"], row["haze"], row["sunshine"]) == approx((0.2, 0.3, 0.4, 0.5, 0.25))


@pytest.mark.parametrize(("pixels", "detail"), [(400, NEAR), (90, MIDDLE), (12, FAR)])
def test_its_detail_goes_by_its_size_on_the_screen(pixels, detail):
    assert of_size(pixels).variants.tolist() == [detail]


@pytest.mark.parametrize("quality", Quality)
@pytest.mark.parametrize("change", [0, 1])
def test_one_detail_dissolves_into_the_next_and_one_of_them_is_always_opaque(quality, change):
    opacities = np.zeros((41, 3))
    for row, share in zip(opacities, np.linspace(0.98, 1.18, 41), strict=True):
        bodies = of_size(share * FROM_PIXELS[quality][change], quality)
        row[bodies.variants] = bodies.rows["opacity"]
        assert len(bodies) == 1 or bodies.rows["depth_bias"][1] > bodies.rows["depth_bias"][0] + 0.1
        assert len(bodies.on_screen[0]) == 2  # a photograph counts it once
    assert np.abs(np.diff(opacities, axis=0)).max() < 0.1
    assert (opacities.max(axis=1) == 1).all()
    assert (opacities[0].argmax(), opacities[-1].argmax()) == (change + 1, change)


@pytest.mark.parametrize(("along", "is_cut"), [(200, True), (150, False)])
def test_on_hills_it_is_cut_only_by_water(along, is_cut):
    stage_hills(Camera(place=100, elevation=START + 10))
    thing(along, 40, kind=SOLID, lift=-0.5)
    assert stand().things["in_water"].tolist() == [is_cut]
    triangles = (bodies := rendered()).on_screen[0]
    lowest = (triangles[..., UP] * triangles[..., 2]).min() / RESTING_FOCAL - bodies.rows["rise"][0]
    assert lowest == approx(0 if is_cut else -0.5, abs=0.01)


def test_it_is_picked_by_its_own_shape_in_front_of_what_is_behind_it():
    stage()
    for along, across, more in (30, 0, {"height": 30}), (20, 0, {"kind": SOLID}), (10, 0.4, {"height": 1.0}):
        thing(along, across, **more)
    stand(90)
    rendered()
    SortByDepth().process()
    assert [row_at(the(DrawList), point) for point in (-30 + 0j, -45 + 0j, 20 - 30j)] == [1, 0, 2]


def light(height, bearing=0.0, **more):
    return body_light(Daylight(bearing, height, **more), Camera(heading=math.pi / 2), 0j)


def test_the_sun_is_where_the_camera_sees_it():
    assert light(RESTING_FOCAL, math.pi).sun == approx((0.7071, 0.7071, 0), abs=1e-3)


def test_only_a_low_sun_in_a_clear_sky_glares_and_none_shines_once_it_has_set():
    noon, low, night = light(600), light(40), light(-60)
    assert (noon.glare, low.glare, night.glare, light(40, cloud=1).glare) == (0, 1, 0, 0)
    assert low.sunlight[0] / low.sunlight[2] > 2 * noon.sunlight[0] / noon.sunlight[2]
    assert not any(night.sunlight)


@pytest.mark.parametrize(
    ("pose", "lowest", "highest"), [(AnimalPose.LOOK, 0.8, 1.7), (AnimalPose.GRAZE, 0, 0.4)]
)
def test_a_program_holds_one_in_a_pose_by_its_sprite(pose, lowest, highest):
    stage()
    thing(20, height=1.6, kind=shipped("zebra").kind, pose=pose)
    for step in range(100, 2000, 190):
        the(Clock).step = step
        gather()
        PoseSkeletons().process()
        assert lowest <= the(Skeletons).mouth(0)[UP] + 0.05 < highest


@pytest.mark.parametrize(("given", "detail"), [((), MIDDLE), ((Viewfinder(Aim()),), NEAR)])
def test_the_subject_of_a_photograph_is_in_its_finest_detail(given, detail):
    stage(*given)
    thing(9, kind=SOLID)
    stand()
    assert rendered().variants.tolist() == [detail]


@pytest.mark.parametrize(
    ("count", "given", "detail"),
    [
        (2, (), MIDDLE),
        (40, (), FAR),
        (40, (Viewfinder(Aim()),), MIDDLE),
        (40, (View(quality=Quality.HIGH),), MIDDLE),
    ],
)
def test_a_crowd_is_simpler_in_software_unless_it_is_being_photographed(count, given, detail):
    stage(*given)
    for number in range(count):
        thing(23, number / 10, kind=SOLID)
    stand()
    assert set(rendered().variants.tolist()) == {detail}


def test_the_bodies_of_the_last_frame_go_when_none_is_sighted():
    stage()
    entity = thing(20, kind=SOLID)
    stand()
    RenderBodies().process()
    assert len(the(Renderings).bodies.rows) == 1
    esper.delete_entity(entity, immediate=True)
    stand()
    RenderBodies().process()
    assert len(the(Renderings).bodies.rows) == 0

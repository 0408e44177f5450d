from dataclasses import replace

import numpy as np
import pytest

from components.draw_list import BodyRun, DrawList
from components.frame import Renderings, View
from components.scenery import Layer
from components.values.body import MIDDLE, NEAR
from components.values.lens import RESTING_FOCAL
from components.values.quality import Quality
from components.world import the
from systems.frame.bike_model import RenderBike
from systems.frame.bodies import FROM_PIXELS, USUAL_RADIUS
from systems.frame.depth_sort import SortByDepth
from systems.frame.rendering import RenderThings
from tests.systems.boxes import SOLID, rendered, stand
from tests.systems.outside import pose, stage_outside
from tests.systems.staging import BOARD, other_bike, sight, stage, thing


def test_things_are_painted_far_to_near_then_by_layer_then_by_age_each_in_its_own_order():
    stage()
    for along, layer in (
        (10, Layer.TREE),
        (20, Layer.RAIL),
        (20, Layer.TREE),
        (30, Layer.CAT),
        (20, Layer.TREE),
    ):
        thing(along, kind=replace(BOARD, layer=layer))
    sight()
    RenderThings().process()
    renderings = the(Renderings)
    renderings.instances = renderings.instances.take(np.array([0, 1, 1, 4, 3, 2, 2]))
    renderings.instances.rows["glow"] = np.arange(7)
    SortByDepth().process()
    assert the(DrawList).instances.owners.tolist() == [3, 2, 2, 4, 1, 1, 0]
    assert the(DrawList).instances.rows["glow"].tolist() == [4, 5, 6, 3, 1, 2, 0]
    assert the(DrawList).owners[::2].tolist() == [3, 2, 2, 4, 1, 1, 0]


def test_each_bike_is_painted_after_the_things_that_are_beyond_it():
    stage_outside(pose(ahead=15))
    other_bike(0, 0, 0, pose(ahead=25))
    for along in (10, 20, 30):
        thing(along)
    sight()
    for system in (RenderBike(), RenderThings(), SortByDepth()):
        system.process()
    assert [bike.behind for bike in the(DrawList).bikes.values()] == [1, 2]


def test_opaque_animals_go_at_once_before_all_that_they_may_hide_and_a_faint_one_in_its_own_turn():
    stage()
    for along in (10, 20, 31, 50):
        thing(along)
    for along in (15, 8, 30):
        thing(along, kind=SOLID)
    stand().opacity[4] = 0.5
    rendered()
    SortByDepth().process()
    draw = the(DrawList)
    assert draw.body_runs == [
        BodyRun(0, len(draw.bodies) - 1, 1),
        BodyRun(len(draw.bodies) - 1, len(draw.bodies), 3, True),
    ]
    assert draw.bodies.owners[[0, -1]].tolist() == [5, 4]
    assert list(dict.fromkeys(draw.owners.tolist())) == [3, 2, 6, 1, 4, 0, 5]


@pytest.mark.parametrize(("share", "details"), [(1.03, [MIDDLE, NEAR]), (1.12, [NEAR, MIDDLE])])
def test_of_an_animals_two_details_the_solid_one_is_painted_first(share, details):
    stage(View(quality=Quality.LOW))
    pixels = share * FROM_PIXELS[Quality.LOW][0]
    thing(2 * RESTING_FOCAL / pixels * (0.5 / USUAL_RADIUS) ** 0.5, kind=SOLID)
    stand()
    rendered()
    SortByDepth().process()
    bodies = the(DrawList).bodies
    assert bodies.variants.tolist() == details
    assert bodies.rows["opacity"][0] == 1 > bodies.rows["opacity"][1]

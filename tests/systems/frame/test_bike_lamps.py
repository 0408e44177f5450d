import math

import pytest

from components.frame import Camera, Daylight, DrawList, Feel
from components.values.spaces import GREEN, RED
from components.world import the
from systems.common.puffs import SIDES
from systems.frame.bike_lamps import GlowBikeLamps
from tests.systems.outside import pose, stage_outside

NIGHT, ONCOMING = Daylight(darkness=1), pose(yaw=math.pi)


@pytest.mark.parametrize(
    ("given", "red", "green"),
    [
        ([Feel(brake=1)], 0.85, 0.11),
        ([NIGHT], 0.4, 0.05),
        ([NIGHT, ONCOMING], 1, 0.92),
        ([], None, None),
        ([Feel(brake=1), ONCOMING], None, None),
        ([Feel(brake=1), Camera()], None, None),
    ],
)
def test_each_lamp_glows_when_it_is_lit_and_faces_the_camera(given, red, green):
    stage_outside(*given)
    GlowBikeLamps().process()
    glows = [(glow[..., RED].max(), glow[..., GREEN].max()) for glow in the(DrawList).bike_effects]
    assert glows == ([pytest.approx((red, green), abs=0.01)] if red else [])


@pytest.mark.parametrize(("ahead", "triangles"), [(5, SIDES), (1, 0)])
def test_only_a_lit_lamp_in_front_of_the_camera_is_drawn(ahead, triangles):
    stage_outside(Feel(brake=1), pose(ahead=ahead))
    GlowBikeLamps().process()
    assert sum(map(len, the(DrawList).bike_effects)) == triangles

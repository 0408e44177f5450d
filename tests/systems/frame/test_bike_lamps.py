import math

import pytest

from components.daylight import Daylight
from components.draw_list import DrawList
from components.shown_bike import BikePose, Feel
from components.values.spaces import GREEN, RED
from components.world import the
from systems.common.puffs import SIDES
from systems.frame.bike_lamps import GlowBikeLamps
from tests.systems.outside import effects_of, pose, stage_outside
from tests.systems.staging import other_bike

NIGHT, ONCOMING = Daylight(darkness=1), pose(yaw=math.pi)


@pytest.mark.parametrize(
    ("given", "red", "green"),
    [
        ([Feel(brake=1)], 0.85, 0.11),
        ([NIGHT], 0.4, 0.05),
        ([NIGHT, ONCOMING], 1, 0.92),
        ([Daylight(enclosure=1), ONCOMING], 0.6, 0.55),
        ([], None, None),
        ([Feel(brake=1), ONCOMING], None, None),
        ([Feel(brake=1), BikePose()], None, None),
    ],
)
def test_each_lamp_glows_when_it_is_lit_and_faces_the_camera(given, red, green):
    stage_outside(*given)
    glows = [(glow[..., RED].max(), glow[..., GREEN].max()) for glow in effects_of(GlowBikeLamps())]
    assert glows == ([pytest.approx((red, green), abs=0.01)] if red else [])


@pytest.mark.parametrize(("ahead", "triangles"), [(5, SIDES), (1, 0)])
def test_only_a_lit_lamp_in_front_of_the_camera_is_drawn(ahead, triangles):
    stage_outside(Feel(brake=1), pose(ahead=ahead))
    assert sum(map(len, effects_of(GlowBikeLamps()))) == triangles


def test_each_bike_shows_its_own_brake():
    stage_outside()
    braking = other_bike(0, 0, 0, pose(ahead=9), Feel(brake=1))
    assert effects_of(GlowBikeLamps())
    assert [entity for entity, bike in the(DrawList).bikes.items() if bike.effects] == [braking]

import math

import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Nearby
from components.level import Look
from components.values.body import FAR, MIDDLE
from components.values.lens import RESTING_FOCAL
from components.world import the
from systems.frame.body_shadows import CastBodyShadows
from tests.systems.boxes import SOLID, stand
from tests.systems.hills import SLOPE, START, stage_hills
from tests.systems.staging import stage, thing

IN_THE_WEST = Daylight(-math.pi / 2, RESTING_FOCAL / 2)  # a shadow is two heights long


def cast(*places):
    for place in places:
        thing(*place, kind=SOLID)
    stand()
    CastBodyShadows().process()
    return the(DrawList).body_shadows


def shadow_of(point, row):
    caster = row["caster"]
    return caster["start"] + caster["away"] * np.dot(point, (caster["x"], caster["y"], caster["z"]))


def test_a_point_falls_away_from_the_sun_by_its_height():
    stage(IN_THE_WEST)
    (row,) = cast((20, 3)).rows
    assert shadow_of((0.3, 1.5, 1), row) == approx(21 + 6.3j)
    assert row["bones"][0, 1, 1] == 2


def test_on_a_slope_a_foot_that_is_uphill_meets_its_own_shadow():
    stage_hills(IN_THE_WEST, Camera(place=80, elevation=START + 8))
    (row,) = cast((100, 0)).rows
    assert shadow_of((0, SLOPE, 1), row) == approx(21, abs=0.01)


def test_one_that_is_out_of_view_casts_if_its_shadow_is_not():
    stage(IN_THE_WEST)
    assert cast((10, -12), (10, 16), (200, 0)).rows["caster"]["start"].tolist() == [10 - 12j]


def test_a_near_ones_is_finer():
    stage(IN_THE_WEST)
    assert cast((6, 0), (40, 0)).variants.tolist() == [MIDDLE, FAR]


@pytest.mark.parametrize("given", [Daylight(sun_height=-1), Look(shadows=False)])
def test_there_is_none_at_night_or_where_the_level_has_none(given):
    stage(IN_THE_WEST, given)
    assert not len(cast((20, 0)).rows)


def test_water_takes_none():
    stage(IN_THE_WEST)
    assert len(cast((20, 0)).rows)
    the(Nearby).things["in_water"] = True
    CastBodyShadows().process()
    assert not len(the(DrawList).body_shadows.rows)


def test_it_does_so_whichever_way_the_camera_faces():
    stage_hills(IN_THE_WEST, Camera(place=100 - 20j, heading=math.pi / 2, elevation=START + 10))
    (row,) = cast((100, 0)).rows
    assert shadow_of((-1, SLOPE, 0), row) == approx(20 - 1j, abs=0.01)


def test_a_low_sun_throws_one_into_view_from_further_out():
    stage(Daylight(-math.pi / 2, RESTING_FOCAL / 5))
    assert len(cast((10, -20)).rows)

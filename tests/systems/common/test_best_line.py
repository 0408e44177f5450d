import math
import random

import numpy as np
import pytest
from pytest import approx

from components.level import Road
from components.values.route import Route, Segment
from components.values.surface import ASPHALT, GRAVEL
from systems.common.best_line import best_line, line_pace

RIGHT_ANGLE = math.pi / 2


def road_of(*segments, width=8, loop=False, **more):
    return Road(Route([Segment(*each) for each in segments], width, loop=loop), **more)


BEND = road_of((200, RIGHT_ANGLE, 30), (200,))


def test_it_goes_from_the_outside_to_the_apex_and_out_again_on_a_wider_arc():
    line = best_line(BEND)
    assert [line.offset.at(path) for path in (0, 170, 223.5, 280)] == approx([0, -3.2, 3.25, -3.2], abs=0.3)
    assert 1 / 60 < line.curvature.values.max() < 1 / 32
    assert line.bearing.at(223.5) == approx(RIGHT_ANGLE / 2, abs=0.05)


def test_a_straight_is_ridden_straight_and_on_past_its_end():
    line = best_line(road_of((3,)))
    assert [line.place(2), line.place(10)] == approx([2, 10], abs=0.05)


def test_a_loops_has_no_seam():
    line, lap = best_line(road := road_of(*[(60, RIGHT_ANGLE, 20)] * 4, loop=True)), road.route.path_length
    for figure in line.offset, line.curvature, line_pace(road, 0.9, 0.7):
        assert [figure.at(lap - 1), figure.at(lap + 1)] == approx(
            [figure.at(lap / 2 - 1), figure.at(lap / 2 + 1)], rel=0.08
        )


@pytest.mark.parametrize("seed", range(12))
def test_it_keeps_inside_any_road(seed):
    dice = random.Random(seed)
    segments = [
        (dice.choice((15, 60, 300)), dice.uniform(-2.4, 2.4), dice.choice((0, 12, 90))) for _ in range(6)
    ]
    road = road_of(*segments, width=[dice.choice((3, 4, 7, 12)) for _ in segments])
    line = best_line(road)
    assert road.paving.inset(line.places_along(np.arange(3, road.route.path_length - 3))).min() > 0.35
    assert line_pace(road, 0.9, 0.7).values.min() > 0.05


@pytest.mark.parametrize("surface", [ASPHALT, GRAVEL])
def test_its_pace_uses_all_of_its_share_of_the_grip_and_no_more(surface):
    road = road_of((200, RIGHT_ANGLE, 30), (200,), surfaces=(surface,) * 2)
    line, squares = best_line(road), line_pace(road, 0.9, 0.6).values ** 2
    turning = (squares * line.curvature.values)[1:] / (0.9 * surface.grip)
    braking = (-np.diff(squares) / (2 * line.lengths)).clip(0) / (0.6 * surface.grip)
    assert (turning.max(), braking.max(), np.hypot(turning, braking).max()) == approx((1, 1, 1), abs=0.01)


def test_it_brakes_sooner_downhill():
    downhill = road_of((200, RIGHT_ANGLE, 30), (200,), climbs=(-40.0, 0.0))
    assert line_pace(downhill, 0.9, 0.6).at(100) < 0.95 * line_pace(BEND, 0.9, 0.6).at(100)

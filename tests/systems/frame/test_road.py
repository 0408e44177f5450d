import math

from pytest import approx

from components.frame import Camera
from components.values.lens import HORIZON
from components.values.spaces import FORWARD, RIGHT
from systems.frame.road import LayRoad
from tests.systems.staging import area, laid, road, stage


def paved(*given):
    stage(*given)
    LayRoad().process()
    return laid()


def test_a_straight_is_paved_edge_to_edge_with_no_gap_or_overlap():
    triangles = paved(road((200,)))
    assert area(triangles, FORWARD) == approx(200 * 4)
    assert set(triangles[..., RIGHT].ravel()) == {-2, 2}


def test_a_corner_is_paved_out_to_its_apex():
    assert area(paved(road((100, 90), (20,))), FORWARD) == approx(120 * 4 + 4 * 4)


def test_only_what_is_in_view_is_laid():
    forward = paved(road((5000,)), Camera(place=2000))[..., FORWARD]
    assert -50 <= forward.min() <= 0
    assert HORIZON <= forward.max() <= HORIZON + 50


def test_a_rider_who_turns_round_sees_the_road_behind():
    assert paved(Camera(place=300, heading=math.pi))[..., FORWARD].max() == approx(300)

import pytest
from pytest import approx

from components.frame import Camera
from components.level import Look, Road
from components.values.spaces import FORWARD, RIGHT
from components.world import the
from systems.frame.finish_line import PaintFinishLine
from tests.systems.staging import area, laid, ring, stage


def painted(*given):
    stage(*given)
    PaintFinishLine().process()
    return laid()


def test_half_of_the_last_four_metres_is_painted():
    squares = painted(Camera(place=990))
    assert (squares[..., FORWARD].min(), squares[..., FORWARD].max()) == (6, 10)
    assert area(squares, FORWARD) == approx(4 * 4 / 2)


def test_on_a_loop_it_follows_the_curve_into_the_start():
    squares = painted(ring())
    assert the(Road).paving.inset((squares[..., FORWARD] + 1j * squares[..., RIGHT]).mean(axis=1)).min() > 0
    assert squares[..., FORWARD].max() == approx(0, abs=1e-5)


@pytest.mark.parametrize("given", [[Camera(place=900)], [Camera(place=990), Look(markings=False)]])
def test_it_is_not_drawn_from_far_off_or_when_markings_are_off(given):
    assert not len(painted(*given))

from pytest import approx

from components.draw_list import DrawList
from components.frame import View
from components.shown_bike import Crash
from components.values.spaces import ALPHA
from components.world import the
from systems.frame.blackout import BlackOut
from tests.systems.staging import area, stage


def test_it_covers_the_whole_picture_as_far_as_it_has_faded():
    stage(View(300, 900), Crash(blackout=0.5))
    BlackOut().process()
    (veil,) = the(DrawList).overlay
    assert area(veil) == 302 * 902
    assert veil[..., ALPHA] == approx(0.5)


def test_it_paints_nothing_otherwise():
    stage()
    BlackOut().process()
    assert not the(DrawList).overlay

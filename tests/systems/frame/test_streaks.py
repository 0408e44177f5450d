import numpy as np
import pytest

from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.frame import Moment, View
from components.shown_bike import Feel
from components.values.spaces import ALPHA, RIGHT, UP
from components.world import the
from systems.frame.streaks import PaintStreaks
from tests.systems.staging import stage


def painted(*given):
    stage(Feel(rush=1), *given)
    PaintStreaks().process()
    return the(DrawList).overlay


def test_they_are_faint_keep_clear_of_the_road_and_fly_outward():
    painted()
    the(Moment).distance = 0.5
    PaintStreaks().process()
    first, second = the(DrawList).overlay
    before, after = (np.hypot(each[:, 0, RIGHT] / 480, each[:, 0, UP] / 300) for each in (first, second))
    assert before.min() > 0.5
    assert first[..., UP].min() > -110
    assert 0.2 < first[..., ALPHA].max() < 0.5
    assert (after > before).mean() > 0.8


@pytest.mark.parametrize("given", [Feel(rush=0.3), View(motion=0), View(camera=CameraMode.TRACKSIDE)])
def test_there_are_none_when_slow_or_with_the_motion_off_or_from_the_roadside(given):
    assert not painted(given)


def test_a_slipstream_shows_them_at_any_speed():
    assert not painted(Feel(rush=0.1))
    assert painted(Feel(rush=0.1, shelter=1))[0][..., ALPHA].max() > painted()[0][..., ALPHA].max()

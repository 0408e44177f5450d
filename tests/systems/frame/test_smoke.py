import math

import pytest

from components.frame import Camera, Crash, DrawList, Feel
from components.values.spaces import BLUE, RED, RIGHT
from components.world import the
from systems.frame.smoke import RaiseSmoke
from tests.systems.outside import pose, stage_outside


def raised(*given):
    """Seen from the bike's right, so that its front is to the right."""
    stage_outside(pose(yaw=math.pi / 2), *given)
    RaiseSmoke().process()
    return the(DrawList).bike_effects


@pytest.mark.parametrize(
    ("cause", "is_behind", "is_dust"),
    [(Feel(slide=1), True, False), (Feel(rough=1), True, True), (Crash(6, 1), False, True)],
)
def test_a_slide_trails_smoke_and_grass_dust_and_a_crash_throws_dust_at_the_front(cause, is_behind, is_dust):
    (cloud,) = raised(cause)
    assert (cloud[:, 0, RIGHT] < 0).all() if is_behind else (cloud[:, 0, RIGHT] > 0).all()
    assert (cloud[..., RED].sum() > cloud[..., BLUE].sum()) == is_dust


@pytest.mark.parametrize("given", [[Feel(strain=1)], [Crash(30, 1)], [Feel(slide=1), Camera()]])
def test_there_is_none_from_a_warning_or_an_old_crash_or_in_the_saddle(given):
    assert not raised(*given)

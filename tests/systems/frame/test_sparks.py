import numpy as np
import pytest

from components.draw_list import DrawList
from components.frame import Moment, View
from components.ride import Scrape
from components.values.spaces import FORWARD, RIGHT, UP
from components.world import the
from systems.frame.sparks import StrikeSparks
from tests.systems.outside import effects_of, pose, stage_outside


@pytest.mark.parametrize("side", [1, -1])
def test_they_fly_from_the_side_that_touches(side):
    stage_outside(Moment(102), Scrape(100, 100, 120, side))
    _, streaks = effects_of(StrikeSparks())
    assert len(streaks) > 20
    assert side * streaks[..., RIGHT].mean() > 20


@pytest.mark.parametrize("step", [90, 114])
def test_there_are_none_before_a_touch_or_long_after(step):
    stage_outside(Moment(step), Scrape(100, 100, 120))
    assert not effects_of(StrikeSparks())


@pytest.mark.parametrize("effects", [True, False])
def test_they_are_seen_from_the_saddle_too(effects):
    ridden = pose(ahead=-1.0)
    ridden.is_seen, ridden.is_ridden = False, True
    stage_outside(Moment(102), Scrape(100, 100, 120), ridden, View(effects=effects))
    StrikeSparks().process()
    assert any(len(each) > 20 for each in the(DrawList).overlay) == effects


def test_each_is_a_thin_streak_along_its_way():
    stage_outside(Moment(102), Scrape(100, 100, 120))
    _, streaks = effects_of(StrikeSparks())
    left, right, tail = (streaks[..., RIGHT] + 1j * streaks[..., UP]).T
    across, along = left - right, (left + right) / 2 - tail
    assert (across * along.conj()).real == pytest.approx(0, abs=0.05)
    assert 2.5 < np.median(abs(across)) < 5


def test_none_is_drawn_from_behind_the_camera():
    stage_outside(Moment(102), Scrape(100, 100, 120), pose(ahead=1.5))
    _, streaks = effects_of(StrikeSparks())
    assert streaks[..., FORWARD].min() > 0


def test_a_bike_that_is_neither_seen_nor_ridden_throws_none():
    unseen = pose(ahead=-1.0)
    unseen.is_seen = False
    stage_outside(Moment(102), Scrape(100, 100, 120), unseen, View(effects=True))
    StrikeSparks().process()
    assert not the(DrawList).overlay

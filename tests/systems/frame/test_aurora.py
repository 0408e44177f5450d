import math

import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.values.spaces import ALPHA, RGB, RIGHT, UP
from components.values.sun import SunPath
from components.world import the
from systems.frame.aurora import PaintAurora
from tests.systems.staging import stage


def sky(aurora=1.0, step=0, heading=0.0, latitude=1.2):
    stage(Daylight(aurora=aurora), Moment(step=step), Camera(heading=heading), SunPath(latitude=latitude))
    PaintAurora().process()
    return the(DrawList).sky


def test_with_none_nothing_is_drawn():
    assert sky(0) == []


def test_its_curtains_add_green_and_violet_light_above_the_horizon():
    (curtains,) = sky()
    red, green, blue = curtains[..., RGB].reshape(-1, 3).T
    assert curtains[..., UP].min() > 0 and not curtains[..., ALPHA].any()
    assert (green > 2 * red).any() and (blue > 2 * green).any()


def test_a_fainter_one_adds_less():
    assert np.allclose(sky(0.5)[0][..., RGB], sky()[0][..., RGB] / 2)


def test_it_is_in_every_quarter_and_fullest_toward_the_nearer_pole():
    north, east, south, west = (len(sky(heading=quarter * math.pi / 2)[0]) for quarter in range(4))
    assert north > south > 0 and min(east, west) > 0
    assert len(sky(heading=math.pi, latitude=-1.2)[0]) == north


def test_it_drifts_slowly():
    def middle(step):
        (curtains,) = sky(step=step)
        weights = curtains[..., RGB].sum(axis=-1) * (np.abs(curtains[..., RIGHT]) < 300)
        return np.average(curtains[..., UP], weights=weights)

    assert abs(middle(1) - middle(0)) < 1 < abs(middle(300) - middle(0))

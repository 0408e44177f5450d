import math

import numpy as np
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Moment
from components.level import Look
from components.values.sun import SunPath
from components.world import the
from systems.frame.hill_shade import KEYFRAME, ShadeValleys
from systems.frame.land import ShowLand
from tests.systems.hills import stage_hills


def shade(degrees, *given):
    """In a valley with a high side to the west, on the equator."""
    stage_hills(SunPath(math.radians(degrees), KEYFRAME / 4, 0, 0), *given, left=1.5)
    ShowLand().process()
    ShadeValleys().process()
    return the(DrawList).hills.hill_shade


def over_the_road(found):
    """How far above the ground the shade reaches."""
    (cell,) = found.grid.cells_at(np.array([50 + 30j]))
    return found.ceilings.reshape(-1, 2)[cell] - found.grid.heights.ravel()[cell]


def test_a_hill_shades_the_valley_when_the_sun_is_behind_it_and_more_as_it_sinks():
    assert (over_the_road(shade(-60)) < 0).all()
    earlier, later = over_the_road(shade(75))
    assert 10 < earlier < later


def test_it_moves_smoothly_from_one_keyframe_to_the_next():
    first, between, second = (shade(74.1, Moment(step=step)) for step in (0, 2, 4))
    assert between.later - first.later == approx(0.5)
    assert (first.ceilings[..., 1] == second.ceilings[..., 0]).all()


def test_there_is_none_at_night_or_with_no_shadows():
    assert shade(120, Daylight(sun_height=-300)) is None
    assert shade(75, Look(shadows=False)) is None

import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Palette, Skyline
from components.world import the
from systems.frame.mountains import NIGHT_SNOW, PaintMountains, columns_of, ridge
from tests.systems.staging import stage


def painted(*given):
    stage(*given)
    PaintMountains().process()
    return the(DrawList).skyline


def test_the_same_triangles_serve_whichever_way_the_rider_faces():
    north = painted()
    the(Camera).heading = 2.0
    PaintMountains().process()
    assert the(DrawList).skyline.corners is north.corners
    assert (north.heading, the(DrawList).skyline.heading) == (0, 2)


def test_night_dims_the_rock_the_snow_and_the_low_land():
    skyline = painted(Daylight(darkness=1))
    assert (skyline.light, skyline.snow, skyline.lowland) == (0.5, NIGHT_SNOW, Palette().grass.times(0.5))


@pytest.mark.parametrize("mountains", Skyline().ranges)
def test_a_ridge_is_drawn_within_a_third_of_a_pixel(mountains):
    columns, fine = columns_of(mountains), np.linspace(-mountains.half_width, mountains.half_width, 999)
    assert np.interp(fine, columns, ridge(mountains, columns)) == approx(ridge(mountains, fine), abs=0.33)

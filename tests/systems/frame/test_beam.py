import math

from pytest import approx

from components.daylight import Daylight
from components.frame import Camera, Moment
from components.level import Look
from systems.frame.beam import AimHeadlight
from tests.systems.covered import stage_cover


def headlight(*given):
    draw = stage_cover(Camera(place=10), Moment(place=14 + 1j, heading=math.pi / 2), *given)
    AimHeadlight().process()
    return draw.headlight


def test_it_shines_from_the_bike_the_way_that_it_faces_at_night_and_in_a_tunnel():
    assert headlight(Daylight(darkness=1)) == approx((4 + 1j, 1j))
    assert headlight(Daylight(enclosure=1)) == approx((4 + 1j, 1j))


def test_it_is_off_by_day_or_if_the_look_has_none():
    assert headlight(Daylight())[1] == headlight(Daylight(darkness=1), Look(headlight=False))[1] == 0

import math

import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Look
from components.values.spaces import ALPHA, RGB, RIGHT, UP
from components.values.sun import SunPath
from components.world import the
from systems.frame.stars import PaintStars, star_places
from tests.systems.staging import stage


def stars(darkness, *given):
    stage(Daylight(darkness=darkness), *given)
    PaintStars().process()
    return the(DrawList).sky


def test_more_come_out_as_it_darkens_and_they_only_add_light():
    (dusk,) = stars(0.8)
    the(Daylight).darkness = 1
    PaintStars().process()
    night = the(DrawList).sky[1]
    assert 0 < len(dusk) < len(night)
    assert (night[:, 0, UP] > 0).all()
    assert night[..., RGB].max() > 0.5 and not night[..., ALPHA].any()


@pytest.mark.parametrize("given", [(0.3,), (1, Look(stars=False))])
def test_there_are_none_by_day_or_when_they_are_off(given):
    assert not stars(*given)


def test_they_turn_about_the_pole_and_set_in_the_west():
    (level, up), (later, later_up) = (star_places(SunPath(), step) for step in (0, 10))
    pole = math.cos(math.radians(45))
    assert pole * (level.real + up) == approx(pole * (later.real + later_up))
    assert (later_up < up)[level.imag < -0.1].all()


def test_they_slide_left_as_the_camera_turns_right():
    def brightest(heading):
        (sky,) = stars(1, Camera(heading=heading))
        return sky[sky[:, 0, RGB].sum(axis=1).argmax(), 0, RIGHT]

    assert 5 < brightest(0) - brightest(0.01) < 12

import cmath
import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.level import Palette
from components.shown_bike import Feel
from components.values.color import Color
from components.values.livery import LIVERIES, OWN_LIVERY
from components.values.spaces import RGB, RIGHT, UP
from components.values.surface import ASPHALT, GRAVEL
from components.values.ways import Way
from components.world import the
from game.scenery.fixtures import livery
from game.scenery.fixtures.cockpit import COWL, NEEDLE, SPEEDOMETER, cockpit
from systems.frame.cockpit import PaintCockpit, engine
from tests.systems.hills import START, stage_hills
from tests.systems.outside import ART
from tests.systems.rivals import rival_bike
from tests.systems.staging import ride_to, road, stage


def saddle(*size, **options):
    return View(*size, camera=CameraMode.SADDLE, **options)


def placed(placing):
    """As cockpit.vert does it."""
    triangles, corners = placing.part.copy(), placing.origin + placing.turn * points(placing.part)
    triangles[..., RIGHT], triangles[..., UP] = corners.real.reshape(-1, 3), corners.imag.reshape(-1, 3)
    triangles[..., RGB] *= placing.tint
    return triangles


def painted():
    """All but the glass."""
    PaintCockpit().process()
    return np.concatenate([placed(each) for each in the(DrawList).cockpit[1:]])


def poses_of(*parts):
    return [each for each in the(DrawList).cockpit if any(each.part is part for part in parts)]


def seen(*given):
    stage(ART, saddle(), *given)
    return painted()


def points(triangles, color=None):
    if color:
        paint = (Color.of(color) if isinstance(color, str) else color).paint()[:3]
        triangles = triangles[np.isclose(triangles[:, 0, RGB], paint).all(axis=1)]
    return (triangles[..., RIGHT] + 1j * triangles[..., UP]).ravel()


@pytest.mark.parametrize("size", [(960, 600), (3000, 600), (300, 900), (600, 600)])
def test_at_any_shape_the_mirrors_fit_and_the_road_ahead_is_clear(size):
    corners = points(seen(saddle(*size)))
    assert np.abs(corners[corners.imag > -size[1] / 2].real).max() < size[0] / 2
    assert corners.imag.min() < -size[1] / 2 < corners.imag.max() < -0.12 * size[1]
    assert corners[np.abs(corners.real) < 0.3 * min(size)].imag.max() < -0.24 * size[1]


@pytest.mark.parametrize(
    ("miles", "speed", "degrees"), [(False, 0, -135), (False, 150 / 3.6, 90), (True, 26.82, 135)]
)
def test_the_needle_points_at_the_speed(miles, speed, degrees):
    needles = points(seen(saddle(miles=miles), Feel(speed=speed)), NEEDLE) - (SPEEDOMETER - 300j)
    tip = needles[(np.abs(needles) > 40) & (np.abs(needles) < 46)].mean()
    assert math.degrees(cmath.phase(tip)) == approx(degrees, abs=1)


@pytest.mark.parametrize(("miles", "digits"), [(False, (1, 0, 8, 3)), (True, (6, 7, 3))])
def test_the_display_shows_the_speed_and_the_gear(miles, digits):
    seen(saddle(miles=miles), Feel(speed=30))
    shown = sorted(
        poses_of(*cockpit(OWN_LIVERY).digits), key=lambda each: (-each.origin.imag, each.origin.real)
    )
    assert [id(each.part) for each in shown] == [id(cockpit(OWN_LIVERY).digits[digit]) for digit in digits]


def test_the_revs_climb_through_each_gear_and_never_stall():
    assert engine(0, 0) == (1, 1.3)
    (first, high), (second, low) = engine(15.9, 0), engine(16.1, 0)
    assert (first, second) == (1, 2)
    assert high > 10 > 7 > low
    assert engine(200, 0)[0] == 6


def test_night_dims_the_bike_but_not_its_dials():
    night = seen(Daylight(darkness=1))
    assert not len(points(night, livery.RED))
    assert len(points(night, NEEDLE))
    fairing, face = poses_of(cockpit(OWN_LIVERY).fairing, cockpit(OWN_LIVERY).rev_counter.face)
    assert max(fairing.tint) < 0.55 < 0.8 < min(face.tint)


@pytest.mark.parametrize("motion", [0, 1])
@pytest.mark.parametrize("given", [Moment(lean=0.5), Feel(dive=1), Feel(rough=1), Feel(slide=1)])
def test_it_leans_dips_shakes_and_chatters_unless_the_motion_is_off(given, motion):
    still = points(seen(saddle(motion=motion)))
    for name in given.__slots__:
        setattr(the(type(given)), name, getattr(given, name))
    assert (np.abs(points(painted()) - still).max() > 2) == motion


def test_it_tips_into_the_bend():
    mirrors = points(seen(Moment(lean=0.5)), Palette().grass)
    assert mirrors[mirrors.real < 0].imag.mean() > mirrors[mirrors.real > 0].imag.mean() + 40


@pytest.mark.parametrize("strain", [0, 0.1])
def test_a_lamp_between_the_dials_warns_of_the_tyres(strain):
    assert (np.abs(points(seen(Feel(strain=strain)), NEEDLE).real) < 25).any() == bool(strain)


@pytest.mark.parametrize(
    ("distance", "across", "shown"), [(50, 0, ["road", "lines"]), (150, 0, ["gravel"]), (50, 9, [])]
)
def test_the_mirrors_show_what_the_bike_is_on(distance, across, shown):
    stage(ART, saddle(), replace(road((100,), (100,)), surfaces=(ASPHALT, GRAVEL)))
    ride_to(distance, across)
    triangles, surfaces = painted(), ("road", "lines", "gravel")
    assert [name for name in surfaces if len(points(triangles, getattr(Palette(), name)))] == shown


def test_the_dashes_in_the_mirrors_run_away_and_come_round_again():
    def nearest(distance):
        the(Moment).distance = distance
        return points(painted(), Palette().lines).imag.min()

    stage(ART, saddle())
    assert nearest(0) < nearest(1) < nearest(12) < nearest(23)
    assert nearest(-23) == nearest(1) == nearest(25)


def test_the_display_has_room_for_the_gear_and_three_digits():
    seen(Feel(speed=80, strain=1))
    assert len(poses_of(*cockpit(OWN_LIVERY).digits)) == 4


@pytest.mark.parametrize("given", [View(effects=True), Camera(sees_bike=True)])
def test_it_is_not_in_the_bare_view_or_in_a_crash(given):
    stage(ART, saddle(), given)
    PaintCockpit().process()
    assert not the(DrawList).cockpit


@pytest.mark.parametrize("lean", [-2, 2])
def test_the_furthest_tilt_and_shake_never_show_where_the_art_ends(lean):
    stage(ART, saddle(), Moment(lean=lean), Feel(dive=-0.35, rough=1, rush=1, strain=1))
    left, bottom, right, _ = COWL.bounds
    foot = np.array((left, right)) + 1j * bottom
    for the(Moment).step in range(60):
        PaintCockpit().process()
        (fairing,) = poses_of(cockpit(OWN_LIVERY).fairing)
        assert (fairing.origin + fairing.turn * foot).imag.max() < -300


def verges_at(distance, across=0.0):
    ride_to(distance, across)
    the(Moment).elevation = 1000
    PaintCockpit().process()
    return [255 * np.array(poses_of(part)[0].tint) for part in cockpit(OWN_LIVERY).mirror_verges]


def test_each_mirror_shows_the_ground_on_its_own_side():
    stage_hills(ART, saddle(), left=0.5, right=-0.9, snow=0, sea=START - 0.1)
    left, right = verges_at(0)
    assert points(cockpit(OWN_LIVERY).mirror_verges[0]).real.max() < 0
    assert (left, right) == (approx(Palette().snow, abs=6), approx(Palette().water))


def test_off_the_road_the_mirrors_show_nothing_but_the_ground_under_the_bike():
    stage_hills(ART, saddle(), snow=0)
    left, right = verges_at(60, across=30)
    assert (left, right) == (approx(Palette().snow, abs=6), approx(left))
    assert 255 * np.array(poses_of(cockpit(OWN_LIVERY).mirror_road)[0].tint) == approx(left)


def test_the_mirrors_darken_in_a_tunnel():
    stage(ART, saddle(), replace(road((100,), (200,)), segment_ways=(Way.OPEN, Way.TUNNEL)))
    art, brightest = cockpit(OWN_LIVERY), []
    for distance in (90, 115, 200):
        verges_at(distance)
        shown = poses_of(art.mirror_sky, art.mirror_ridge, *art.mirror_verges, art.mirror_road)
        brightest.append(max(placed(each)[..., RGB].max() for each in shown))
    assert brightest[0] > brightest[1] > 0.25 > brightest[2]


@pytest.mark.parametrize(("place", "side"), [(-8 + 2j, 1), (-20 - 1j, -1), (8 + 2j, 0), (-90 + 1j, 0)])
def test_a_rival_behind_shows_in_the_mirror_on_their_side(place, side):
    stage(ART, saddle())
    the(Moment).others = {rival_bike(4): Moment(place=place)}
    shown = points(painted(), LIVERIES[4].bodywork)
    assert set(np.sign(shown.real)) == {side} - {0}
    assert ((abs(shown.real) > 275) & (abs(shown.real) < 370)).all()

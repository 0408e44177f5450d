import cmath
import random

import numpy as np
import pytest
from pytest import approx

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.ride import Handling
from components.shown_bike import Crash, Feel
from components.world import the
from systems.frame.chase_camera import ChaseBike
from tests.systems.confines import is_hidden, winding
from tests.systems.hills import START, stage_hills
from tests.systems.staging import ride_to, stage, underpass


def chased(*given, staged=stage, **options):
    result = staged(View(camera=CameraMode.CHASE), *given, **options)
    ChaseBike().process()
    return the(Camera), result


def below_middle(camera, place):
    """Pixels, of the ground at the bike."""
    return camera.focal * camera.height / camera.sees(np.array(place)).real - camera.horizon


@pytest.mark.parametrize("pitch", [-0.2, 0, 0.2])
def test_it_is_behind_the_bike_and_keeps_it_in_one_place_on_any_slope(pitch):
    camera, _ = chased(Moment(place=20j, heading=1, pitch=pitch))
    assert (camera.place, camera.heading) == approx((20j - cmath.rect(6.3, 1), 1))
    assert camera.height == approx(2 - 6.3 * pitch)
    assert camera.sees_bike
    assert below_middle(camera, 20j) == approx(161, abs=1)


def test_it_rises_over_a_bank_behind_the_bike():
    moment = Moment(place=100 + 1j, heading=-np.pi / 2, elevation=START + 10)
    camera, terrain = chased(moment, staged=stage_hills, right=0.9)
    line = camera.place + np.linspace(0, 0.9, 30) * (moment.place - camera.place)
    sight = camera.elevation + np.linspace(camera.height, 0.1 * camera.height + 0.5, 30)
    assert camera.height > 2
    assert (sight > terrain.surface(line, 1000).heights).all()


@pytest.mark.parametrize(("motion", "is_moved"), [(1, True), (0, False)])
def test_speed_widens_it_unless_the_motion_is_off(motion, is_moved):
    camera, _ = chased(View(camera=CameraMode.CHASE, motion=motion), Feel(rush=1))
    assert (camera.zoom < 0.8, camera.place != -6.3) == (is_moved, is_moved)


@pytest.mark.parametrize(
    ("mode", "age", "sees_bike"),
    [
        ("bare", None, False),
        ("saddle", None, False),
        ("bare", 3, True),
        ("saddle", 3, True),
        ("trackside", 3, False),
    ],
)
def test_a_crash_takes_the_view_out_of_the_saddle(mode, age, sees_bike):
    assert chased(View(camera=CameraMode(mode)), Crash(age))[0].sees_bike == sees_bike


@pytest.mark.parametrize(("age", "motion", "height"), [(0, 1, 2), (11, 1, 2.65), (30, 1, 3.3), (0, 0, 3.3)])
def test_it_draws_back_up_and_round_from_a_crash(age, motion, height):
    camera, _ = chased(View(motion=motion), Crash(age))
    assert camera.height == approx(height)
    assert (camera.heading > 0, abs(camera.place) > 6.4) == (height > 2, height > 2)


def test_it_rolls_a_little_and_in_sport_looks_further_round_a_slow_bend():
    classic, sport = (chased(Moment(lean=0.5), handling)[0] for handling in Handling)
    assert (classic.roll, sport.roll) == approx((0.07, 0.07))
    assert sport.heading > classic.heading + 0.05
    assert classic.half_width > 490  # so that the rolled picture is covered


@pytest.mark.parametrize(("way", "width"), [("t", 3), ("t", 8), ("b", 4)])
@pytest.mark.parametrize("crash_age", [None, 40])
def test_between_walls_it_keeps_the_bike_in_sight_whichever_way_that_faces(way, width, crash_age):
    stage(road := winding(way, width), View(camera=CameraMode.CHASE), Crash(age=crash_age))
    dice, moment, camera = random.Random(1), the(Moment), the(Camera)
    for distance in np.linspace(42, road.route.length - 42, 150).tolist():
        bike = ride_to(distance, dice.uniform(-1, 1) * (width / 2 + 0.9))
        if road.walls.gaps(np.array([bike.place]), np.arange(len(road.walls.radii))).min() < 0:
            continue
        moment.place, moment.distance, moment.heading = (
            bike.place,
            distance,
            bike.heading + dice.uniform(-3, 3),
        )
        ChaseBike().process()
        assert not is_hidden(road, camera.place, bike.place), distance
        assert camera.sees(np.array(bike.place)) == approx(8.5 if crash_age else 6.3)
        assert way == "b" or camera.height <= 2.5


def test_it_comes_into_line_for_a_tunnel_with_no_jump():
    stage(underpass(), View(camera=CameraMode.CHASE))
    moment, acrosses = the(Moment), []
    for distance in np.arange(80, 120, 0.1).tolist():
        moment.place, moment.distance, moment.heading = complex(distance), distance, 1.0
        ChaseBike().process()
        acrosses.append(the(Camera).place.imag)
    assert (acrosses[0], acrosses[-1]) == approx((-5.3, -2.85), abs=0.01)
    assert np.abs(np.diff(acrosses)).max() < 0.2

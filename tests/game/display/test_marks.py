"""What the marks' shader and the skyline's make of them, on real OpenGL."""

import math

import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Palette
from components.ride import Bike
from components.values.color import Color
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.world import the
from game.display.start import offscreen
from game.level.loading import load_level
from systems.frame.gravel import SpreadGravel
from systems.frame.markings import PaintMarkings
from systems.frame.mountains import NIGHT_SNOW, PaintMountains
from tests.systems.frame.test_gravel import PATCH
from tests.systems.staging import stage

BLACK = Color(0, 0, 0)


@pytest.fixture(scope="module")
def screen():
    with offscreen(960, 600) as screen:
        yield screen


@pytest.fixture
def shown(screen, world):
    def shown(system, *given, ground=BLACK):
        stage(DrawList(ground), *given)
        system.process()
        return np.asarray(screen.picture(the(DrawList))).astype(int)

    return shown


def row_at(depth):
    return round(300 + RESTING_FOCAL * EYE_HEIGHT / depth)


def has(image, color):
    return (np.abs(image - color).max(axis=2) <= 1).any(axis=1)


def test_a_near_line_has_its_width_and_a_far_one_fades_rather_than_thins(shown):
    red = shown(PaintMarkings())[:, 490:, 0] / Palette().lines.red
    assert (red[row_at(5)] > 0.4).sum() == approx(0.09 * RESTING_FOCAL / 5, abs=1.5)
    assert 0 < red[row_at(75)].max() < 0.4
    assert not red[: row_at(110)].any()


def test_stones_and_tracks_darken_or_lighten_whatever_ground_they_are_on(shown):
    for grey in (60, 160):
        image = shown(SpreadGravel(), PATCH, Camera(place=100), ground=Color(grey, grey, grey))[..., 0]
        commonest = np.bincount(image.ravel()).argsort()[::-1]
        assert commonest[:2] == approx((grey, 0.88 * grey), abs=1)
        assert image.min() < 0.75 * grey and image.max() > 1.2 * grey


def test_lines_are_dim_in_a_tunnel(screen, ride_of, tmp_path):
    def lines_of(way):
        (tmp_path / "level.toml").write_text(
            f'format = 3\n[[segment]]\nlength = 60\n[[segment]]\nlength = 300\nway = "{way}"'
        )
        ride = ride_of(load_level(tmp_path / "level.toml"))
        while ride.the(Bike).distance < 150:
            ride.step()
        return np.asarray(screen.picture(ride.frame(*screen.size)))[row_at(3) :, :, 2].max()

    assert lines_of("tunnel") < 0.7 * lines_of("open")


def test_the_north_has_a_snowy_peak_behind_the_low_land(shown):
    image = shown(PaintMountains())
    rows = 300 - has(image, Color.of("#EEF3F8")).nonzero()[0]
    assert (rows.min(), rows.max()) == approx((114, 147.5), abs=2.5)
    assert has(image, Color.of("#5B6A8F")).any()
    assert has(image, Palette().grass)[295]


def test_the_west_has_a_darker_range_with_no_snow_and_night_dims_it(shown):
    image = shown(PaintMountains(), Camera(heading=-2.04), Daylight(darkness=1))
    assert has(image, Color.of("#39435F").times(0.5)).sum() > 20
    assert not has(image, NIGHT_SNOW).any()


@pytest.mark.parametrize("heading", [0, 1.5, math.pi, -3.1])
def test_the_low_land_spans_a_wide_view_whichever_way_the_rider_faces(shown, heading):
    image = shown(PaintMountains(), Camera(heading=heading, focal=200))
    assert (image[299] == Palette().grass).all()
    assert not image[302:].any()

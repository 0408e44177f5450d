"""Solid animals among the things, and in the light, on real OpenGL."""

import subprocess
import sys
from dataclasses import replace

import esper
import numpy as np
import pytest

from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.frame import View
from components.scenery import Sprite
from components.values.spaces import FLAT_COLUMNS
from game.display.start import offscreen

ZEBRA = '{ kind = "zebra", along = 9, across = 0, angle = 90 }'
AHEAD, BEHIND = 270, 90  # bearings of the road, for an evening sun
LANDS = "", "land.relief = 10"


@pytest.fixture(scope="module")
def screen():
    with offscreen(480, 300, 0) as screen:
        yield screen


@pytest.fixture
def ride_with(ride_of, level_3):
    def start(*things, land="", time="14:00", bearing=BEHIND, look="look.shadows = false"):
        sun = f'sun = {{ time = "{time}", date = "03-21", latitude = 0 }}'
        road = f"[[segment]]\nlength = 100\nscenery = [{', '.join(things)}]"
        return ride_of(level_3(f"{sun}\n{look}\nbearing = {bearing}\nroad.rails = false\n{land}\n{road}"))

    return start


@pytest.fixture
def shown(screen):
    """A ride's picture, and the pixels of it that are its animals'."""

    def shown(ride):
        draw = ride.frame(*screen.size)
        whole, without = (
            np.asarray(screen.picture(each), int) for each in (draw, replace(draw, body_runs=[]))
        )
        return whole, (whole != without).any(axis=2)

    return shown


def test_the_shader_draws_the_triangles_that_the_draw_list_gives(ride_with, screen, shown):
    """Picking and photographs go by those."""
    ride = ride_with(ZEBRA, '{ kind = "giraffe", along = 80, across = -20, angle = 200 }')
    ride.seek(3)
    _, drawn = shown(ride)
    draw = ride.the(DrawList)
    flat, bare = (
        screen.picture(DrawList(ground=each))
        for each in ([draw.bodies.on_screen[0][..., :FLAT_COLUMNS].copy()], [])
    )
    given = (np.asarray(flat) != np.asarray(bare)).any(axis=2)
    assert given.sum() > 500
    assert (drawn != given).sum() < 0.02 * given.sum()


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize(("along", "least", "most"), [(10, 0.97, 1.03), (8, 0, 0.4)])
def test_a_bush_hides_it_only_from_in_front(ride_with, shown, land, along, least, most):
    bush = f'{{ kind = "bush", along = {along}, across = 0, height = 2.2 }}'
    alone, with_bush = (shown(ride_with(ZEBRA, *more, land=land))[1].sum() for more in ((), (bush,)))
    assert least <= with_bush / alone <= most


def test_the_bike_hides_one_beyond_it(ride_with, screen, shown):
    ride = ride_with(ZEBRA.replace("9,", "3,", 1))
    ride.the(View).camera = CameraMode.CHASE
    beyond = shown(ride)[1].sum()
    draw = replace(ride.the(DrawList), bikes={})
    alone = np.asarray(screen.picture(draw)) != np.asarray(screen.picture(replace(draw, body_runs=[])))
    assert 0.2 < beyond / alone.any(axis=2).sum() < 0.95


def test_what_is_behind_a_faint_one_shows_through_it(ride_with, shown):
    pictures = []
    for color in ("#FF0000", "#0000FF"):
        ride = ride_with(
            ZEBRA, f'{{ kind = "bush", along = 9.9, across = 0, height = 4, color = "{color}" }}'
        )
        with ride.world():
            esper.component_for_entity(next(iter(ride.placements)), Sprite).opacity = 0.5
        pictures.append(shown(ride))
    (red, its), (blue, _) = pictures
    assert ((red != blue).any(axis=2) & its).sum() > 0.8 * its.sum() > 0


def test_a_low_sun_behind_it_makes_a_silhouette_with_a_golden_rim(ride_with, shown):
    lit, against = (
        picture[its]
        for picture, its in (shown(ride_with(ZEBRA, time="17:45", bearing=each)) for each in (BEHIND, AHEAD))
    )
    assert np.median(against) < 0.3 * np.median(lit)
    assert ((against[:, 0] > 70) & (against[:, 0] > 1.6 * against[:, 2])).sum() > 10


def test_a_far_zebra_still_has_stripes(ride_with, shown):
    picture, its = shown(ride_with(ZEBRA.replace("9,", "15,", 1)))
    row = its.sum(axis=1).argmax()
    shades = picture[row, its[row], 1]
    assert np.abs(np.diff(shades > shades.mean())).sum() >= 6


def test_a_flat_levels_animals_are_drawn_without_importing_scipy():
    """That would add half a second to every start."""
    code = "import sys, game.api; game.api.open_ride('safari').picture(64, 40); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "game.scenery.bodies.kinds.cow" in modules.split()
    assert "scipy" not in modules.split()


def test_one_whose_middle_is_beside_the_eye_still_shows_its_head(ride_with, shown):
    assert shown(ride_with('{ kind = "elephant", along = 0, across = 1.3, angle = -20 }'))[1].sum() > 1000


def test_it_is_darker_in_a_buildings_shadow(ride_with, shown):
    """The evening sun is behind the eye, and so is the building."""
    tower = "[[building]]\npoints = [[-12, -20], [-2, -20], [-2, -4], [-12, -4]]\nheight = 30"
    zebra = '{ kind = "zebra", along = 14, across = 7, angle = 90 }'
    sunny, shaded = (
        picture[its].mean()
        for picture, its in (
            shown(ride_with(zebra, time="16:30", look="", land=f"land.relief = 1\n{each}"))
            for each in ("", tower)
        )
    )
    assert shaded < 0.85 * sunny

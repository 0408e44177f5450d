"""What is in the picture, on real OpenGL."""

import math
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.frame import Camera, View
from components.level import Look, Palette
from components.ride import Bike
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from game.display.start import offscreen
from game.level.loading import load_level

PLAIN = "look = { " + ", ".join(f"{name} = false" for name in Look.__slots__) + " }\n"
NOON = 'sun = { time = "12:00", date = "06-21" }\n'
GRASS, ROAD = Palette().grass, Palette().road


@pytest.fixture
def level_from(tmp_path):
    """In format 3, which every key of [look] needs."""

    def load(text):
        (tmp_path / "level.toml").write_text(f"format = 3\n{text}", encoding="utf-8")
        return load_level(tmp_path / "level.toml")

    return load


def picture(ride, size=(960, 600), samples=None):
    with offscreen(*size, samples) as screen:
        return np.asarray(screen.picture(ride.frame(*screen.size))).astype(int)


def pixel(image, right, up, forward):
    scale = RESTING_FOCAL / forward
    return tuple(image[round(300 - (up - EYE_HEIGHT) * scale), round(480 + right * scale)])


@pytest.fixture
def boards(tmp_path):
    """Kinds that are squares of one colour."""
    for name in ("red", "blue"):
        Image.new("RGB", (16, 16), name).save(tmp_path / f"{name}.png")
    return "".join(f'kinds.{name} = {{ art = "{name}.png", height = 3 }}\n' for name in ("red", "blue"))


@pytest.mark.parametrize(("red", "blue", "seen"), [(20, 30, (255, 0, 0)), (30, 20, (0, 0, 255))])
def test_the_near_thing_covers_the_far_one(ride_of, boards, red, blue, seen):
    things = f'{{ kind = "red", along = {red}, across = 0 }}, {{ kind = "blue", along = {blue}, across = 0 }}'
    ride = ride_of(f"{PLAIN}{NOON}{boards}[[segment]]\nlength = 100\nscenery = [{things}]")
    assert pixel(picture(ride), 0, 2, 30) == seen


def test_a_picture_stands_on_the_ground_at_its_height(ride_of, boards):
    thing = '{ kind = "red", along = 10, across = 0 }'
    image = picture(ride_of(f"{PLAIN}{NOON}{boards}[[segment]]\nlength = 100\nscenery = [{thing}]"))
    is_red = [pixel(image, 0.5, up, 10) == (255, 0, 0) for up in (-0.04, 0.04, 2.96, 3.04)]
    assert is_red == [False, True, True, False]


def test_a_picture_has_no_fringe(ride_of, tmp_path):
    """White on white, with black hidden in its clear pixels."""
    ring = Image.new("RGBA", (64, 64), "white")
    ring.paste((0, 0, 0, 0), (16, 16, 48, 48))
    ring.save(tmp_path / "ring.png")
    things = ", ".join(
        f'{{ kind = "ring", along = {d}, across = {x}, lift = 2 }}' for d, x in ((9, -3), (90, 9))
    )
    white = 'colors = { sky = "white" }\nmountains = { ranges = [], hills = 0 }\n'
    kind = 'kinds.ring = { art = "ring.png", height = 3 }\n'
    ride = ride_of(f"{PLAIN}{NOON}{white}{kind}[[segment]]\nlength = 100\nscenery = [{things}]")
    assert picture(ride)[:298].min() >= 254
    assert len(ride.frame().things) == 4


def test_the_land_hides_the_setting_sun(ride_of):
    west = (
        'bearing = 270\nmountains = { ranges = [] }\nsun = { time = "17:57", date = "03-21", latitude = 0 }\n'
    )
    ride = ride_of(f"{PLAIN}{west}[[segment]]\nlength = 5")
    image, daylight = picture(ride), ride.the(Daylight)
    assert 0 < daylight.sun_height < 15
    red, green, _ = image[300 - 45, 480]
    assert red > 200 > green
    assert np.abs(image[300 - 4 : 300 + 40, 480] - GRASS.times(daylight.light)).max() <= 1


@pytest.mark.parametrize("bend", ["turn = 50", "turn = -90", "turn = 180\nradius = 9"])
def test_no_grass_shows_through_the_road_at_a_bend(ride_of, bend):
    level = f"{PLAIN}{NOON}road.rails = false\n[[segment]]\nlength = 4\n{bend}\n[[segment]]\nlength = 60"
    ride = ride_of(level)
    rows, columns = np.mgrid[330:600, 0:960]
    forward = RESTING_FOCAL * EYE_HEIGHT / (rows + 0.5 - 300)
    places = forward + 1j * (columns + 0.5 - 480) * forward / RESTING_FOCAL
    inset = ride.level.road.paving.inset(places.ravel()).reshape(places.shape)
    for samples in (0, 4):
        ground = picture(ride, samples=samples)[330:]
        assert (ground[inset > 0.4] == ROAD).all()
        assert (ground[inset < -0.6] == GRASS).all()


@pytest.mark.parametrize("size", [(960, 600), (300, 900), (1700, 200), (1, 1)])
@pytest.mark.parametrize("lean", [-28, 28])
def test_no_corner_is_bare_in_a_lean(ride_of, size, lean):
    level = f"{PLAIN}{NOON}mountains = {{ ranges = [], hills = 0 }}\ncolors.road = '{GRASS.hex}'\n"
    ride = ride_of(f"{level}[[segment]]\nlength = 1")
    ride.the(Bike).lean = math.radians(lean)
    image, roll = picture(ride, size), ride.the(Camera).roll
    rows, columns = np.mgrid[: size[1], : size[0]] + 0.5
    height = (size[1] / 2 - rows) * math.cos(roll) - (columns - size[0] / 2) * math.sin(roll)
    assert roll == math.radians(lean)
    assert (image[height > 2] == Palette().sky).all()
    assert (image[height < -2] == GRASS).all()


def test_a_wider_picture_sees_more_at_the_same_scale(safari, ride_of):
    ride = ride_of(safari)
    ride.seek(100)
    usual, wide = picture(ride), picture(ride, (1400, 600))
    assert (np.abs(wide[:, 220:-220] - usual) > 8).mean() < 0.002


@pytest.mark.parametrize("most_samples", [4, 0])
def test_edges_are_smooth_with_or_without_multisampling(ride_of, monkeypatch, most_samples):
    ride = ride_of(f"{PLAIN}{NOON}[[segment]]\nlength = 100")

    def shades(samples):
        return len(np.unique(picture(ride, samples=samples)[400:, :, 1]))

    assert shades(0) == 2
    monkeypatch.setattr("game.display.offscreen.SMOOTH", most_samples)
    assert shades(None) > 3


def test_the_headlight_brightens_the_road_at_night(ride_of):
    night = 'look.finish = false\nsun = { time = "23:00" }\n[[segment]]\nlength = 100'
    lit, dark = (picture(ride_of(f"look.headlight = {on}\n{night}")) for on in ("true", "false"))
    assert sum(pixel(lit, 0.6, 0, 8)) > 2 * sum(pixel(dark, 0.6, 0, 8))
    assert (lit[:280] == dark[:280]).all()


@pytest.mark.parametrize("camera", CameraMode)
@pytest.mark.parametrize("time", ["09:00", "23:00"])
def test_a_flat_level_looks_the_same_at_any_elevation(ride_of, tmp_path, camera, time):
    def shown(elevation):
        segment = '[[segment]]\nlength = 40\nscenery = [{ kind = "broadleaf", along = 20, across = 5 }]'
        level = tmp_path / "high.toml"
        level.write_text(f'format = 2\nsun.time = "{time}"\nelevation = {elevation}\n{segment}')
        ride = ride_of(load_level(level))
        ride.the(View).camera = camera
        return picture(ride, (240, 150), samples=0)

    assert (np.abs(shown(1500.3) - shown(0)).max(axis=2) > 2).sum() < 20


def test_the_draw_calls_that_are_reported_are_those_that_are_made(safari, ride_of, monkeypatch):
    calls = []
    with offscreen(96, 60) as screen:
        own = (f"gl.gl{name}" for name in ("DrawArrays", "DrawElements", "MultiDrawArrays"))
        for name in ("graphics.vertexdomain.glDrawArrays", *own):
            monkeypatch.setattr(f"pyglet.{name}", lambda *call: calls.append(call))
        screen.paint(ride_of(safari).frame(96, 60))
        assert len(calls) == screen.painter.draw_calls > 3


def test_a_frame_that_is_painted_as_it_is_built_is_the_same(safari, ride_of):
    ride = ride_of(safari)
    with offscreen(480, 300, 0) as screen:
        from game.display.offscreen import read_pixels  # which needs a context

        for step, camera in ((100, CameraMode.CHASE), (6250, CameraMode.SADDLE), (1529, CameraMode.BARE)):
            ride.seek(step)
            ride.the(View).camera = camera
            draw = ride.frame(480, 300, show=screen.paint)
            assert read_pixels(480, 300) == screen.picture(draw)


def test_the_quicker_ways_of_drawing_things_give_the_same_picture(ride_of, monkeypatch):
    ride = ride_of(load_level("forest"))
    ride.seek(300)
    with offscreen(960, 600, 0) as screen:
        quick, calls = np.asarray(screen.picture(ride.frame())).astype(int), screen.painter.draw_calls
        monkeypatch.setattr("game.display.things.runs", lambda first, past, *_: [(first, past, True)])
        assert np.abs(quick - screen.picture(ride.frame())).max() <= 2
        assert screen.painter.draw_calls < calls


def test_shadows_do_not_darken_where_they_overlap(ride_of):
    def road_under(trees):
        tree = '{ kind = "broadleaf", along = 10, across = 5 },'
        sun = 'sun = { time = "08:00", date = "03-21", latitude = 0 }'
        return pixel(
            picture(ride_of(f"{sun}\n[[segment]]\nlength = 100\nscenery = [{tree * trees}]")), 0.6, 0, 10
        )

    assert sum(road_under(0)) > sum(road_under(1)) == sum(road_under(3))


def test_a_shadow_darkens_the_road_that_it_falls_on(ride_of):
    tree = '[[segment]]\nlength = 100\nscenery = [{ kind = "broadleaf", along = 10, across = 5 }]'
    sun = 'sun = { time = "08:00", date = "03-21", latitude = 0 }\n'
    shaded, bare = (picture(ride_of(f"look.shadows = {on}\n{sun}{tree}")) for on in ("true", "false"))
    assert sum(pixel(shaded, 0.6, 0, 10)) < 0.8 * sum(pixel(bare, 0.6, 0, 10))


@pytest.mark.parametrize("smooth", [False, True])
def test_a_scene_that_is_drawn_smaller_fills_the_window_and_its_dials_stay_sharp(
    ride_of, monkeypatch, smooth
):
    ride = ride_of(
        f'{NOON}[[segment]]\nlength = 100\nscenery = [{{ kind = "barn", along = 30, across = 9 }}]'
    )
    ride.the(View).camera = CameraMode.SADDLE
    with offscreen(16, 16):  # the modules below need its context
        from game.display import offscreen as pixels
        from game.display import presenter, render_target

        with (
            closing(render_target.RenderTarget(960, 600, 0)) as window,
            closing(presenter.Presenter()) as painter,
        ):
            monkeypatch.setattr(presenter, "WINDOW", window.framebuffer.id)

            def painted(smooth, scale):
                painter.paint(ride.frame(), 960, 600, smooth, scale)
                return np.asarray(pixels.read_pixels(960, 600)).astype(int)

            difference = np.abs(painted(smooth, 0.5) - painted(False, 1.0))
    assert 0 < difference[:330].mean() < 3  # only at edges
    assert not difference[480:540, 370:590].any()

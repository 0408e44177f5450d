"""What each camera shows, on real OpenGL."""

import numpy as np
import pytest

from components.camera_mode import CameraMode
from components.frame import View
from components.ride import Incidents
from components.shown_bike import Crash
from components.values.color import Color
from components.values.livery import OWN_LIVERY
from game.display.start import offscreen
from game.level.loading import load_level
from tests.riding.players import keys

LEVEL = """format = 2
sun = {{ time = "12:00", date = "06-21" }}
look = {{ haze = false }}
kinds.board = {{ art = "board.svg", height = {height} }}
[[segment]]
length = 400
climb = {climb}
scenery = [{{ kind = "board", along = 100, across = 0 }}]
"""
BOARD = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#F0F"/></svg>'


@pytest.fixture(scope="module")
def screen():
    with offscreen(320, 200) as screen:
        yield screen


@pytest.fixture(params=[0, 40], ids=["flat", "hilly"])
def start(request, tmp_path, ride_of):
    def start(height=2):
        (tmp_path / "board.svg").write_text(BOARD)
        (tmp_path / "lane.toml").write_text(LEVEL.format(climb=request.param, height=height))
        return ride_of(load_level(tmp_path / "lane.toml"))

    return start


def picture(screen, ride, camera):
    ride.the(View).camera = CameraMode(camera)
    return np.asarray(screen.picture(ride.frame(*screen.size))).astype(int)


def share(image, color):
    return (np.abs(image - Color.of(color)).max(axis=2) < 6).mean()


def test_each_camera_shows_the_bike_and_leaves_nothing_behind_in_the_bare_view(screen, start):
    ride = start()
    ride.seek(120)
    bare = picture(screen, ride, "bare")
    assert not share(bare, OWN_LIVERY.leathers.hex)
    for camera in ("saddle", "chase", "trackside"):
        assert share(picture(screen, ride, camera), OWN_LIVERY.leathers.hex) > 0
        assert (picture(screen, ride, "bare") == bare).all()


def test_a_seek_gives_the_trackside_picture_that_riding_gave(screen, start):
    ride = start()
    for step in range(60):
        ride.step(keys(throttle=step < 57, brake=step >= 57))
        ride.the(View).camera = CameraMode.TRACKSIDE
        ride.frame()
    ridden = picture(screen, ride, "trackside")
    ride.seek(0)
    picture(screen, ride, "chase")
    ride.seek(60)
    assert (picture(screen, ride, "trackside") == ridden).all()


def test_what_the_bike_has_passed_through_does_not_fill_the_chase_view(screen, start):
    ride = start(height=5)
    while len(ride.frame().owners):  # until the rider is past the board
        ride.step()
    ride.seek(ride.now + 2)
    chase = picture(screen, ride, "chase")
    assert share(chase, "#FF00FF") == 0 < share(chase, OWN_LIVERY.leathers.hex)


def test_a_crash_shows_what_was_hit_then_fades_out_and_in(screen, start):
    ride = start()
    while not ride.the(Incidents).count:
        ride.step(keys(throttle=1))
    crashed, freed = ride.now, ride.the(Incidents).free_at
    for _ in range(freed - crashed + 14):
        ride.step(keys())
    assert picture(screen, ride, "saddle").mean() > 80
    assert ride.the(Crash) == Crash()
    ride.seek(freed)
    assert picture(screen, ride, "saddle").max() < 30
    ride.seek(crashed + 18)
    shown = picture(screen, ride, "saddle")
    assert 0.005 < share(shown, "#FF00FF") < 0.1
    assert share(shown, OWN_LIVERY.leathers.hex) > 0

import numpy as np
import pytest

from components.draw_list import DrawList
from components.frame import Camera, Lookout, View
from components.values.height_grid import HeightGrid
from components.values.horizon import Horizon
from components.values.quality import Quality
from components.world import the
from systems.frame.land import ShowLand
from systems.frame.occlusion import FindHorizon
from tests.systems.hills import stage_hills


def horizon(notch=False):
    """Of a ridge 100 m high, and 500 m to the north."""
    grid = HeightGrid(np.array([[(-99, -900, 0), (4000, -900, 0), (-99, 900, 0)]], np.float32))
    grid.heights[:], grid.heights[30:36] = 0, 100
    grid.heights[:, 43:48] *= not notch
    return Horizon(grid, 0j, 2.0)


def test_a_ridge_hides_what_is_low_and_behind_it():
    middles = np.array((1000, 1000, 300, 1000 + 400j, 1000 - 400j, -1000))
    hidden = horizon().hides(middles, np.full(6, 50.0), np.array((120, 260, 10, 60, 60, 60)))
    assert hidden.tolist() == [True, False, False, True, True, False]


def test_what_shows_through_a_notch_in_any_part_is_not_hidden():
    hidden = horizon(notch=True).hides(np.full(2, 1500 + 400j), np.array((50.0, 400.0)), np.full(2, 60.0))
    assert hidden.tolist() == [True, False]


@pytest.mark.parametrize(("quality", "hides"), [(Quality.LOW, True), (Quality.HIGH, False)])
def test_land_is_spared_only_at_low_quality_and_never_near_by(quality, hides):
    stage_hills(View(quality=quality), left=1.5, right=1.5)
    ShowLand().process()
    every = the(DrawList).hills
    FindHorizon().process()
    ShowLand().process()
    chunks = the(DrawList).hills.chunks
    assert (len(chunks) < len(every.chunks)) == hides
    assert np.isin(every.chunks[every.gaps < 30], chunks).all()


@pytest.mark.parametrize(
    ("ahead", "up", "is_kept"), [(5, 0.5, True), (5, -9, True), (12, 0, False), (0, 2, False)]
)
def test_one_horizon_serves_until_the_camera_strays_or_rises(ahead, up, is_kept):
    stage_hills()
    FindHorizon().process()
    first, camera = the(Lookout).horizon, the(Camera)
    camera.place, camera.elevation = camera.place + ahead, camera.elevation + up
    FindHorizon().process()
    assert (the(Lookout).horizon is first) == is_kept

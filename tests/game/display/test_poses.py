"""Poses in the atlas."""

from dataclasses import replace

import numpy as np
import pytest

from components.animals import AnimalPose
from components.scenery import Kind
from game.display.cells import Cells
from game.display.start import offscreen
from game.scenery import catalog
from tests.game.display.conftest import until


@pytest.fixture
def frame_of(ride_of, level_from):
    """A frame of one thing, with only this mesh."""

    def build(shape, along):
        level = level_from(
            f'[[segment]]\nlength = 100\nscenery = [{{ kind = "cow", along = {along}, across = 0 }}]'
        )
        placements = [each._replace(kind=Kind("still", (shape,))) for each in level.placements]
        return ride_of(replace(level, placements=placements)).frame(640, 400)

    return build


def painted(screen, frame):
    return np.asarray(screen.picture(frame)).astype(int)


def grazing():
    return catalog.shipped("zebra").kind.poses[AnimalPose.GRAZE]


# Far off it is a few pixels, which the two sample from different mipmaps.
@pytest.mark.parametrize(("along", "share"), [(4, 0.15), (12, 0.15), (60, 0.4)])
def test_a_pose_in_a_cell_looks_as_it_would_on_a_page_of_its_own(frame_of, along, share):
    with offscreen(640, 400, 0) as screen:
        own = painted(screen, frame_of(replace(grazing(), on_demand=False), along))
        shared = painted(screen, frame_of(grazing(), along))
        other = painted(screen, frame_of(catalog.shipped("zebra").kind.poses[0], along))
    assert np.abs(shared - own).sum() < share * np.abs(other - own).sum()


def test_in_a_window_a_pose_shows_at_once_and_then_sharpens(frame_of):
    with offscreen(640, 400, 0) as screen:
        frame = frame_of(grazing(), 4)
        sharp = painted(screen, frame)
        screen.painter.close()
        screen.painter = type(screen.painter)(in_background=True)  # importing it would need a display
        assert 0 < np.abs(painted(screen, frame) - sharp).mean() < 4
        until(lambda: np.array_equal(painted(screen, frame), sharp))


def test_the_largest_poses_get_the_large_cells_and_the_rest_get_smaller_ones():
    sides = Cells(224, 0, 1024).share_out({pose: 900 + pose for pose in range(224)})
    assert list(sides) == list(reversed(range(224)))
    assert list(sides.values()) == [1024] * 4 + [512] * 8 + [256] * 32 + [128] * 180


def test_the_cell_that_was_seen_longest_ago_is_reused():
    cells = Cells(10, 3, 1024)
    taken = [cells.take(pose, 1024) for pose in range(4)]
    cells.share_out({0: 900})
    assert cells.take(9, 1024) == taken[1]
    assert [cells.has(pose, 1024) for pose in range(3)] == [True, False, True]
    assert len(set(taken)) == 4 and min(cell.page for cell in taken) >= 3


@pytest.mark.parametrize("side", [256, 512, 1024, 2048])
def test_all_the_poses_fit_in_a_bounded_memory(side):
    pages = Cells(
        sum(len(catalog.shipped(name).kind.poses) - 1 for name in catalog.ANIMALS), 0, side
    ).end_page
    assert pages * side**2 * 4 * 4 / 3 < (90e6 if side == 2048 else 68e6)

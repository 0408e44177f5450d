import numpy as np

from components.draw_list import DrawList
from components.frame import Camera
from components.race import StartingGrid
from components.values.terrain import UNITS
from components.world import the
from systems.frame.grid_marks import PaintGrid
from tests.systems.staging import stage


def painted(*given):
    stage(*given)
    PaintGrid().process()
    return the(DrawList).marks


def test_each_slot_has_its_bracket():
    slots = np.array((4 - 1.2j, 8 + 1.2j))
    (shown,) = painted(StartingGrid(tuple(slots.tolist())))
    places = shown.marks.corners["place"].reshape(-1, 3) / UNITS
    gaps = np.abs(np.subtract.outer(places[:, 0] + 1j * places[:, 1], slots))
    assert gaps.min(axis=1).max() < 1.1
    assert (gaps.argmin(axis=1) == 0).sum() == len(places) / 2


def test_there_is_none_without_a_race_or_far_from_the_start():
    assert not painted()
    assert not painted(StartingGrid((4 + 1j,)), Camera(place=150 + 0j))

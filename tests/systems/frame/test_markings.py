import math

import numpy as np
from pytest import approx

from components.frame import Ground
from components.level import Look, Road
from components.values.lens import RESTING_FOCAL
from components.values.lines import pieces_on
from components.values.paving import Paving
from components.values.route import Route, Segment
from components.values.spaces import ALPHA, FLAT_COLUMNS, FORWARD, RIGHT
from components.world import the
from systems.frame.markings import PaintMarkings
from tests.systems.staging import laid, road, stage


def painted(*given):
    stage(*given)
    the(Ground).strips = np.arange(len(the(Road).paving.middles))
    PaintMarkings().process()
    return laid()


def test_there_is_a_line_inside_each_edge_and_dashes_down_the_middle():
    corners = painted().reshape(-1, FLAT_COLUMNS)
    near = corners[(corners[:, FORWARD] < 26) & (corners[:, ALPHA] > 0.5)]
    assert set(near[:, RIGHT].round(3)) == {-1.845, -1.755, -0.045, 0.045, 1.755, 1.845}
    dash_ends = np.unique(near[np.abs(near[:, RIGHT]) < 1, FORWARD].round(2))
    assert dash_ends == approx([0, 3.5, 9, 12.5, 18, 21.5], abs=0.03)


def test_far_lines_stay_a_pixel_wide_and_fade_instead():
    corners = painted().reshape(-1, FLAT_COLUMNS)
    far = corners[np.isclose(corners[:, FORWARD], 75) & (corners[:, RIGHT] > 1)]
    assert np.ptp(far[:, RIGHT]) * RESTING_FOCAL / 75 == approx(1, abs=0.01)
    assert 0 < far[:, ALPHA].max() < 0.4


def test_lines_keep_to_the_road_round_a_curve():
    triangles = painted(road((10, 180, 15), (10,)))
    assert (
        the(Road).paving.inset((triangles[..., FORWARD] + 1j * triangles[..., RIGHT]).mean(axis=1)).min() > 0
    )


def test_they_can_be_turned_off():
    assert not len(painted(Look(markings=False)))


def test_no_line_runs_across_a_junction():
    middles = painted(road((50, 270, 20), (50,))).mean(axis=1)
    from_junction = np.maximum(np.abs(middles[:, FORWARD] - 30), np.abs(middles[:, RIGHT]))
    assert 1.7 < from_junction.min() < 2.5


def test_junctions_are_not_looked_for_among_stacked_circles():
    """There, each bit of line lies on ten roads, and the search would take a second for each frame."""
    route = Route([Segment(1, math.tau, 20)] * 10)
    pieces = pieces_on(route, Paving(route), np.arange(300))
    assert np.bincount(pieces.lines)[:3].tolist() == [300] * 3

import pytest
from pytest import approx

from components.movers import GhostRider
from components.scenery import RiderPose
from systems.frame.ghost import PoseGhost
from tests.systems.staging import actor, parts, posed, stage


def seen(along, turn):
    stage()
    placed, sprite = parts(ghost := actor(GhostRider(), along))
    placed.turn, sprite.tilt = turn, 0.2
    return posed(PoseGhost(), ghost)


@pytest.mark.parametrize(
    ("turn", "pose", "mirrored", "tilt"),
    [
        (0, "BACK", False, 0.2),
        (1.5, "SIDE", True, 0.014),
        (-0.5, "QUARTER", False, 0.176),
        (3, "FRONT", True, -0.198),
    ],
)
def test_it_shows_the_side_that_the_camera_sees_and_leans_as_it_would_from_there(turn, pose, mirrored, tilt):
    row, shown = seen(30, turn)
    assert (shown, row["mirrored"], row["tilt"]) == (RiderPose[pose], mirrored, approx(tilt, abs=0.001))
    assert row["opacity"] == approx(0.7)


def test_it_is_unseen_on_top_of_the_rider():
    assert seen(1, 0)[0]["opacity"] == 0

import pytest
from pytest import approx

from components.movers import Encounter
from components.scenery import BirdPose, Flight
from systems.common.bird import bird_pose
from systems.step.birds import MoveBirds
from tests.systems.staging import actor, parts, stage


@pytest.mark.parametrize(
    ("frame", "place", "pose"),
    [
        (-1, (126, -3.5, 6), "PERCHED"),
        (0, (126, -3.5, 6), "SIDE_UP"),
        (17.5, (141, 0, 10), "BACK_UP"),
        (35, (156, 3.5, 4), "DIVE"),
        (36, (156, 3.5, 4), "PERCHED"),
    ],
)
def test_the_bird_flies_in_an_arc_from_perch_to_perch(frame, place, pose):
    stage()
    bird = actor(Flight((126, -3.5, 6), (156, 3.5, 4)), 126, 0, Encounter(frame=frame))
    MoveBirds().process()
    placed, sprite = parts(bird)
    assert (placed.along, placed.across, placed.lift) == approx(place)
    assert sprite.pose == BirdPose[pose]


def test_its_wings_beat_every_four_frames():
    assert [bird_pose(frame).name for frame in range(1, 7)] == [
        "SIDE_UP",
        "SIDE_DOWN",
        "SIDE_DOWN",
        "BACK_UP",
        "BACK_UP",
        "BACK_DOWN",
    ]

import esper
import numpy as np
import pytest
from pytest import approx

from components.frame import Ghost, Moment
from components.ride import Timing
from components.scenery import Haunting, RiderPose
from components.world import the
from systems.frame.ghost import PoseGhost
from tests.systems.staging import parts, ring, stage, thing


def haunted(trail, step, *given):
    stage(Ghost(None if trail is None else np.array(trail, float)), Moment(step), *given)
    esper.add_component(ghost := thing(0), Haunting())
    PoseGhost().process()
    return parts(ghost)


def test_it_rides_its_trail_between_steps_and_leans_with_it():
    placed, sprite = haunted([(20, 0, 0, 0, 20), (22, 1, 0, 0.2, 22)], 0.5)
    assert (placed.along, placed.across, the(Ghost).distance) == (21, 0.5, 21)
    assert (sprite.pose, sprite.tilt, sprite.opacity) == (RiderPose.BACK, approx(0.1, abs=0.001), 0.7)


def test_it_turns_its_side_in_a_bend():
    _, sprite = haunted([(30, 0, 1.5, 0, 30)], 9)
    assert (sprite.pose, sprite.mirrored) == (RiderPose.SIDE, True)


def test_it_starts_again_with_each_lap():
    placed, _ = haunted([(n, 0, 0, 0, n) for n in range(50)], 110, ring(), Timing(lap_start=100))
    assert placed.along == 10


@pytest.mark.parametrize("trail", [None, [(1, 0, 0, 0, 1)]])
def test_it_is_unseen_with_no_trail_or_on_top_of_the_rider(trail):
    assert haunted(trail, 0)[1].opacity == 0

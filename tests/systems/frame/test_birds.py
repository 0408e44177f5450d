from components.frame import EncounterFrames
from components.scenery import BirdPose, Crossing, Flight
from components.world import the
from systems.frame.birds import PoseBirds
from tests.systems.staging import actor, posed, stage


def test_between_steps_a_bird_keeps_the_pose_that_it_is_leaving():
    stage()
    bird, cat = actor(Flight((0, 0, 0), (30, 0, 0)), 128), actor(Crossing(), 50)
    the(EncounterFrames).frames = {bird: 3.5, cat: 3.5}
    assert (posed(PoseBirds(), bird)[1], posed(PoseBirds(), cat)[1]) == (BirdPose.SIDE_DOWN, 0)

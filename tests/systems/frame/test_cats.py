from components.frame import EncounterFrames
from components.scenery import CatPose, Crossing
from components.world import the
from systems.frame.cats import PoseCats
from tests.systems.staging import actor, parts, posed, stage


def test_between_steps_a_cat_keeps_the_pose_that_it_is_leaving():
    stage()
    cat = actor(Crossing(), 128)
    parts(cat)[1].pose = CatPose.COIL
    assert posed(PoseCats(), cat)[1] == CatPose.COIL
    the(EncounterFrames).frames = {cat: 33.5}
    assert posed(PoseCats(), cat)[1] == CatPose.FROZEN

from components.frame import Camera, Renderings
from components.world import the
from systems.frame.true_depth import KeepBehindBodies
from tests.systems.boxes import SOLID, rendered, stand
from tests.systems.hills import START, stage_hills
from tests.systems.staging import thing


def test_a_thing_is_not_pulled_through_an_animal_and_one_far_from_any_is_pulled_as_ever():
    stage_hills(Camera(elevation=START))
    thing(20, kind=SOLID)
    for along, across in (21.5, 0), (20, 30), (90, 0):
        thing(along, across, height=6)
    stand()
    rendered()
    biases = the(Renderings).instances.rows["depth_bias"]
    before = biases.tolist()
    KeepBehindBodies().process()
    assert before[0] > 2
    assert biases.tolist() == [0, *before[1:]]

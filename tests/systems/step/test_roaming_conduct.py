import esper
from pytest import approx

from components.animals import Conduct, Doing
from components.ride import Clock
from components.world import the
from systems.common.roaming import send
from systems.step.animals import MoveAnimals
from systems.step.roaming_conduct import FollowRoaming
from tests.systems.herding import herd, wake, wild


def test_one_that_roams_by_rules_1_turns_to_face_the_way_that_it_goes():
    wild()
    (entity,) = herd(300 + 20j)
    (state,) = wake()
    conduct = esper.component_for_entity(entity, Conduct)
    send(state, 330 + 20j, Doing.RUNNING, 0.2, 0)
    for the(Clock).step in range(2, 50):
        MoveAnimals().process()
        FollowRoaming().process()
        assert abs(conduct.turning) <= 0.15
    assert (conduct.doing, conduct.place, conduct.heading) == (
        Doing.RUNNING,
        state.place,
        approx(0, abs=0.01),
    )

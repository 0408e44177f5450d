import esper
import pytest
from pytest import approx

from components.wildlife import SideOn
from systems.common.errands import send
from systems.step.animal_pictures import TurnPictures
from tests.systems.herding import herd
from tests.systems.living import live, rouse, wilds


@pytest.mark.parametrize(("target", "mirrored"), [(300 + 28j, True), (300 + 12j, False)])
def test_a_picture_faces_the_way_that_the_rider_sees_it_go_and_counts_its_strides(target, mirrored):
    wilds()
    (entity,) = herd(300 + 20j)
    (animal,) = rouse()
    side_on = esper.component_for_entity(entity, SideOn)
    side_on.mirrored = not mirrored
    send(animal, target, 40, 0)
    live(450, TurnPictures())
    assert (side_on.mirrored, side_on.strides) == (mirrored, approx(8 / (0.8 * 2), rel=0.2))

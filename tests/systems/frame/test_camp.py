import pytest

from components.frame import Camera
from components.level import Look
from components.roadside import Campsite
from game.scenery.fixtures.camp import camp
from systems.frame.camp import PitchCamp
from systems.start.camp import SpawnCamp
from tests.systems.staging import gather, stage, thing


@pytest.mark.parametrize(("place", "opacity"), [(700, 0), (740, 0.5), (990, 1)])
def test_it_alone_fades_in_as_the_finish_nears(place, opacity):
    stage(Campsite(camp), Look(camp=True), Camera(place))
    SpawnCamp().process()
    thing(10)
    nearby = gather()
    PitchCamp().process()
    assert nearby.things["opacity"].tolist() == [opacity] * len(camp()) + [1]

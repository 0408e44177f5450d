import esper
import pytest

from components.frame import Camera, Campsite
from components.level import Look
from components.scenery import Kind, Placed
from game.scenery.fixtures.camp import camp
from systems.frame.camp import PitchCamp
from tests.systems.staging import gather, ring, stage, thing


def pitched(*given):
    stage(Campsite(camp), Look(camp=True), *given)
    PitchCamp().set_up()
    return [(kind, placed) for _, (kind, placed) in esper.get_components(Kind, Placed) if kind.poses]


def test_it_is_beyond_the_finish_stops_no_bike_and_is_left_out_of_sightings():
    parts = pitched()
    assert len(parts) == len(camp())
    assert all(placed.along > 1005 for _, placed in parts)
    assert not any(kind.girth or kind.barrier or kind.sighted for kind, _ in parts)


@pytest.mark.parametrize("given", [Look(), ring()])
def test_there_is_none_unless_it_is_asked_for_and_none_on_a_loop(given):
    assert not pitched(given)


@pytest.mark.parametrize(("place", "opacity"), [(700, 0), (740, 0.5), (990, 1)])
def test_it_alone_fades_in_as_the_finish_nears(place, opacity):
    pitched(Camera(place))
    thing(10)
    nearby = gather()
    PitchCamp().process()
    assert nearby.things["opacity"].tolist() == [opacity] * len(camp()) + [1]

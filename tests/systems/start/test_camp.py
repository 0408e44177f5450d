import esper
import pytest

from components.level import Look
from components.roadside import Campsite
from components.scenery import Kind, Placed
from game.scenery.fixtures.camp import camp
from systems.start.camp import SpawnCamp
from tests.systems.staging import ring, stage


def pitched(*given):
    stage(Campsite(camp), Look(camp=True), *given)
    SpawnCamp().process()
    return [(kind, placed) for _, (kind, placed) in esper.get_components(Kind, Placed) if kind.poses]


def test_it_is_beyond_the_finish_stops_no_bike_and_is_left_out_of_sightings():
    parts = pitched()
    assert len(parts) == len(camp())
    assert all(placed.along > 1005 for _, placed in parts)
    assert not any(kind.girth or kind.barrier or kind.sighted for kind, _ in parts)


@pytest.mark.parametrize("given", [Look(), ring()])
def test_there_is_none_unless_it_is_asked_for_and_none_on_a_loop(given):
    assert not pitched(given)

import pytest

from components.level import Look
from components.roadside import Signage
from systems.frame.chevrons import PostChevrons
from systems.start.chevrons import SpawnChevrons
from tests.systems.staging import BOARD, gather, road, stage, thing


@pytest.mark.parametrize("is_on", [True, False])
def test_the_look_hides_them_and_nothing_else(is_on):
    stage(Signage(BOARD), road((100, 70), (100,)), Look(chevrons=is_on))
    SpawnChevrons().process()
    thing(20)
    nearby = gather()
    PostChevrons().process()
    assert nearby.things["opacity"].tolist() == [is_on] * 3 + [1]

import esper
import pytest

from components.roadside import Signage
from components.scenery import Placed, Sprite
from systems.start.chevrons import SpawnChevrons
from tests.systems.staging import BOARD, road, stage


def boards(*given):
    stage(Signage(BOARD), *given)
    SpawnChevrons().process()
    return [found for _, found in esper.get_components(Placed, Sprite)]


@pytest.mark.parametrize("turn", [-70, 70])
def test_a_sharp_corner_has_three_on_its_outside_that_point_the_way(turn):
    posted = [(placed.across, sprite.mirrored) for placed, sprite in boards(road((100, turn), (100,)))]
    assert posted == [(-3 if turn > 0 else 3, turn > 0)] * 3


def test_a_tight_curve_has_them_all_round():
    alongs = [placed.along for placed, _ in boards(road((100, 180, 20), (100,)))]
    assert (len(alongs), min(alongs) < 106, max(alongs) > 156) == (7, True, True)


@pytest.mark.parametrize("bend", [(100, 20), (100, 90, 200)])
def test_there_are_none_at_a_gentle_bend(bend):
    assert not boards(road(bend, (100,)))

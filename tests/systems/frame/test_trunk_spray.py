import pytest

from components.animals import Doing
from components.skeletons import Skeletons
from components.values.lens import EYE_HEIGHT
from components.world import the
from systems.frame.trunk_spray import SprayFromTrunks
from tests.systems.boxes import SOLID, box, stand, stirred_by
from tests.systems.staging import stage, thing


def drops(doing=Doing.RARE, has_trunk=True, upward=1):
    stage()
    thing(20, kind=SOLID)
    stand(body=box(has_trunk), doing=doing)
    the(Skeletons).bones[..., 1, :] *= upward
    return stirred_by(SprayFromTrunks())


def test_water_leaves_the_trunks_tip_the_way_that_it_points():
    spray = drops()
    assert abs(spray["foot"] - 21.2).max() < 0.7
    assert spray["rise"].max() > 2.2 - EYE_HEIGHT + 0.4


@pytest.mark.parametrize("change", [{"doing": Doing.GRAZING}, {"has_trunk": False}, {"upward": -1}])
def test_it_takes_a_raised_trunk_that_is_spraying(change):
    assert not len(drops(**change))

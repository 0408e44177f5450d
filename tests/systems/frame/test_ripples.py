import esper
import numpy as np
import pytest
from pytest import approx

from components.animals import Doing
from components.frame import Moment
from components.level import Ponds, Road
from components.values.lens import EYE_HEIGHT
from components.world import the
from systems.common.scenery_index import SceneryIndex
from systems.frame.ripples import SpreadRipples
from tests.systems.boxes import SOLID, stand, stirred_by
from tests.systems.staging import stage, thing

POND = Ponds(np.array([[20 - 20j, 20 + 20j, 50]]), np.array([True]))  # its near shore is 20 m ahead


def rings(along, step=5.0, lift=0.0, degrees=0, height=2.0, **activity):
    stage(POND, Moment(step=step))
    esper.add_component(esper.get_component(SceneryIndex)[0][0], SceneryIndex(the(Road).route, ponds=POND))
    thing(along, height=height, kind=SOLID, lift=lift)
    stand(degrees, **activity)
    return stirred_by(SpreadRipples())


def test_rings_spread_on_the_water_round_one_that_stands_in_it():
    now, later = rings(25), rings(25, step=6.0)
    assert now["foot"].tolist() == [25] * 3
    assert now["rise"] == approx(-EYE_HEIGHT, abs=0.02)
    assert (later["height"] > now["height"]).all()


def test_a_swimmer_leaves_its_larger_rings_behind():
    wake = np.sort(rings(25, speed=0.03), order="height")
    assert (np.diff(wake["foot"].real) < -0.2).all()


def test_they_spread_from_the_mouth_of_one_that_drinks_from_the_shore():
    assert rings(19, doing=Doing.DRINKING)["foot"].tolist() == approx([20.8] * 3)


@pytest.mark.parametrize(
    ("along", "more"), [(19, {}), (25, {"lift": 2.0}), (19, {"doing": Doing.DRINKING, "degrees": 180})]
)
def test_there_are_none_on_land_or_under_one_that_flies(along, more):
    assert not len(rings(along, **more))


def test_nor_from_a_mouth_that_is_lifted_clear():
    assert not len(rings(19, lift=0.4, doing=Doing.DRINKING))


def test_they_fade_out_in_the_distance():
    assert 0 < rings(48, height=1.75)["opacity"].max() < 0.6 * rings(25)["opacity"].max()


def test_a_wake_lies_the_way_that_the_swimmer_came():
    wake = np.sort(rings(25, degrees=90, speed=0.03), order="height")
    assert (np.diff(wake["foot"].imag) < -0.2).all()

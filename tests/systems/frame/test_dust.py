from dataclasses import replace

import pytest
from pytest import approx

from components.air import Air
from components.animals import Doing, Species
from components.frame import Camera, Moment
from components.values.color import WHITE
from components.values.weather import Weather
from systems.common.ground_colors import DUST
from systems.frame.dust import SUNLIT, RaiseDust
from tests.systems.boxes import SOLID, stand, stirred_by
from tests.systems.hills import START, stage_hills
from tests.systems.staging import per_step, stage, thing

RUNNING = {"doing": Doing.RUNNING, "speed": per_step(9)}


def dust(activity, along=20, across=0, rare=None):
    """Of one that faces right."""
    thing(along, across, kind=replace(SOLID, species=Species(rare=rare)))
    stand(90, **activity)
    return stirred_by(RaiseDust())


def test_it_trails_behind_one_that_runs_and_is_of_the_earth():
    stage(Moment(step=3))
    puffs = dust(RUNNING)
    assert puffs["foot"].imag.min() < -2.5 < puffs["foot"].imag.max() < 1
    assert puffs["color"][0] == approx(DUST.mix(WHITE, SUNLIT).paint()[:3])


@pytest.mark.parametrize(
    ("activity", "along"),
    [({}, 20), ({"speed": per_step(1.3)}, 20), (RUNNING | {"rise": 2.0}, 20), (RUNNING, 200)],
)
def test_there_is_none_from_one_that_stands_walks_or_flies_or_is_far_off(activity, along):
    stage()
    assert not len(dust(activity, along))


@pytest.mark.parametrize(("rare", "raises"), [("rolling", True), ("roaring", False)])
def test_some_rare_things_raise_it_on_the_spot(rare, raises):
    stage()
    assert bool(len(dust({"doing": Doing.RARE}, rare=rare))) == raises


def test_rain_lays_it():
    stage()
    dry = dust(RUNNING)["opacity"].max()
    stage(Air(Weather(wetness=1)))
    assert dust(RUNNING)["opacity"].max() < dry / 4


def test_on_snow_it_is_white():
    stage_hills(Camera(place=80, elevation=START + 8), snow=0)
    assert (dust(RUNNING, 100, 15)["color"].min(axis=1) == 1).sum() > 3

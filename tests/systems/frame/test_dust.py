from dataclasses import replace

import numpy as np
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


def test_a_canter_raises_less_than_a_gallop():
    stage()
    full = dust(RUNNING)["opacity"].max()
    stage()
    assert dust(RUNNING | {"speed": per_step(3.6)})["opacity"].max() == approx(full / 2)


def test_each_puff_climbs_as_it_ages():
    stage(Moment(step=3))
    before = dust(RUNNING)["rise"]
    stage(Moment(step=3.1))
    assert np.median(dust(RUNNING)["rise"] - before) > 0


def test_after_a_snowfall_it_is_white_anywhere():
    stage(Air(Weather(wetness=1, settled=1)))
    assert dust(RUNNING)["color"].min() == 1


def test_one_that_bolts_out_of_a_roll_goes_on_raising_it():
    stage()
    assert len(dust(RUNNING | {"before": Doing.RARE}, rare="rolling"))

import math

import numpy as np
import pytest
from pytest import approx

from components.animals import Cue, Doing
from components.wildlife import Vigil
from systems.step.glances import TurnHeads
from tests.systems.living import agenda, animals, live, person, rouse, steps, wilds


def grazer(bike_at, *given):
    """It faces the road, 8 m off."""
    wilds(*given)
    animals("zebra", 300 + 8j)
    (zebra,) = rouse(bike_at)
    zebra.errand.then = zebra.conduct.doing = Doing.GRAZING
    zebra.errand.until = 9999
    return zebra


def test_it_lifts_and_turns_its_head_by_degrees_to_a_bike_that_is_near():
    conduct = grazer(307).conduct
    looks = np.array([(conduct.attention, conduct.gaze) for _ in steps(60, TurnHeads())])
    assert np.abs(np.diff(looks, axis=0)).max() < 0.1
    assert looks[-1] == approx((1, math.atan2(7, 8)), abs=0.01)


@pytest.mark.parametrize(
    ("bike_at", "still_for", "crouch"), [(340, 0, 0), (307, 999, 0), (312, 0, 1)], ids=["far", "still", "low"]
)
def test_it_pays_no_heed_to_someone_who_is(bike_at, still_for, crouch):
    zebra = grazer(bike_at, Vigil({Cue.STILLNESS: still_for}))
    person(crouch=crouch)
    live(60, TurnHeads())
    assert zebra.conduct.attention == 0


def test_a_herd_on_its_guard_watches_what_upset_it_until_it_calms():
    zebra = grazer(340)
    agenda().threat, agenda().wary_until = 290 + 8j, 70
    live(60, TurnHeads())
    assert (zebra.conduct.attention, zebra.conduct.gaze) == approx((1, -math.pi / 2), abs=0.01)
    live(60, TurnHeads())
    assert zebra.conduct.attention == 0


@pytest.mark.parametrize(("is_engine_cut", "attention"), [(False, 1), (True, 0)])
def test_a_silent_bike_can_come_nearer_unnoticed(is_engine_cut, attention):
    zebra = grazer(312)
    person(is_engine_cut=is_engine_cut)
    live(60, TurnHeads())
    assert zebra.conduct.attention == attention


def test_one_that_is_looking_about_picks_out_a_person_far_off():
    zebra = grazer(350)
    zebra.errand.then = zebra.conduct.doing = Doing.LOOKING
    live(90, TurnHeads())
    assert (zebra.conduct.attention, zebra.conduct.gaze) == approx((1, math.atan2(50, 8)), abs=0.01)

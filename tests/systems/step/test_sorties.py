import cmath
import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.animals import Doing
from components.ride import Clock
from components.wildlife import Intent, Sortie
from components.world import the
from systems.step.sorties import READY, FlySorties, offset_at
from tests.systems.living import agenda, animals, live, rouse, steps, wilds
from tests.systems.staging import parts

FLOCK = [300 + 48j, 302 + 50j, 299 + 52j]


def flock(**options):
    wilds(**options)
    animals("flamingo", *FLOCK, roam=4)
    birds = rouse()
    agenda().intent = Intent.TAKE_OFF
    return birds


def test_they_take_off_together_wheel_and_land_where_they_stood():
    birds = flock()
    rows = [
        [(each.conduct.place, parts(each.entity)[0].lift, each.conduct.heading) for each in birds]
        for _ in steps(700, FlySorties())
    ]
    places, lifts, headings = np.array(rows).T
    lifts = lifts.real
    assert len(set((lifts > 0).argmax(axis=1))) == 1
    assert (lifts.max(axis=1).min() > 4, np.abs(places - places[:, :1]).max() > 25) == (True, True)
    assert (np.abs(np.diff(lifts)).max() < 0.2, np.abs(np.diff(headings)).max() < 0.25) == (True, True)
    assert np.abs((np.diff(places) * np.exp(-1j * headings[:, 1:])).imag).max() < 0.01
    assert (places[:, -1], lifts[:, -1], agenda().intent) == (approx(FLOCK), approx([0] * 3), Intent.LIVE)


def test_with_no_clear_runway_they_stay_down():
    flock(obstacles=(300 + 50j) + 8 * np.exp(2j * np.pi * np.arange(10) / 10))
    assert not any(Doing.FLYING in each for each in live(200, FlySorties()))


def test_they_turn_to_go_before_they_fly_and_are_still_once_down():
    birds = flock()
    agenda().threat, agenda().wary_until = 310 + 50j, 999
    for _ in steps(700, FlySorties()):
        if (sortie := esper.try_component(birds[0].entity, Sortie)) and sortie.start:
            break
    assert [math.cos(each.conduct.heading - sortie.heading) for each in birds] == approx([1] * 3, abs=0.01)
    assert all(Doing.FLYING in each for each in live(100, FlySorties()))
    live(400, FlySorties())
    assert [(each.conduct.speed, each.conduct.turning) for each in birds] == [(0, 0)] * 3


def planned(birds):
    FlySorties().process()
    return [esper.component_for_entity(each.entity, Sortie) for each in birds]


def on_dry_land(**options):
    """Where no water draws them one way. They face north."""
    wilds(**options)
    animals("flamingo", *(place + 150j for place in FLOCK), roam=4)
    birds = rouse()
    agenda().intent, birds[0].conduct.heading = Intent.TAKE_OFF, 0.0
    return birds


@pytest.mark.parametrize(("wary_until", "way"), [(999, -1), (0, 1)])
def test_they_take_off_away_from_a_threat_until_they_forget_it(wary_until, way):
    birds = on_dry_land()
    agenda().threat, agenda().wary_until = 320 + 200j, wary_until
    assert cmath.rect(1, planned(birds)[0].heading) == approx(way, abs=0.01)


@pytest.mark.parametrize("side", [1, -1])
def test_they_wheel_to_the_side_that_has_nothing_in_the_way(side):
    far_half = [300 + 200j + offset_at(share, 0.0, -side) for share in (0.3, 0.4, 0.5, 0.6, 0.7)]
    sortie, *_ = planned(on_dry_land(obstacles=far_half))
    assert (sortie.heading, sortie.side) == (0, side)


def test_each_flies_at_its_own_height():
    assert len({sortie.ceiling for sortie in planned(flock())}) == 3


def test_they_do_not_wait_for_ever_for_one_that_is_slow_to_turn():
    birds = flock()
    planned(birds)
    birds[1].errand.is_underway = True
    the(Clock).step += READY - 1
    assert planned(birds)[0].start is None
    the(Clock).step += 1
    assert planned(birds)[0].start == the(Clock).step


@pytest.mark.parametrize(("rare_until", "doing"), [(0, Doing.FLYING), (999, Doing.RARE)])
def test_one_whose_rare_moment_is_the_take_off_shows_it(rare_until, doing):
    birds = flock()
    planned(birds)
    birds[0].errand.rare_until = rare_until
    for _ in range(READY + 30):
        the(Clock).step += 1
        FlySorties().process()
    assert birds[0].conduct.doing is doing

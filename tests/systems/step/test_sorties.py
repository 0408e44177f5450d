import math

import esper
import numpy as np
from pytest import approx

from components.animals import Doing
from components.wildlife import Intent, Sortie
from systems.step.sorties import FlySorties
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

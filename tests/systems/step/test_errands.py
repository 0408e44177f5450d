import cmath
import math

import numpy as np
import pytest
from pytest import approx

from components.animals import Doing
from systems.common.errands import on_arrival, send
from systems.step.errands import WalkAnimals
from tests.systems.living import animals, live, person, rouse, steps, wilds
from tests.systems.staging import parts


def track(animal, count):
    return np.array([(animal.place, animal.conduct.heading) for _ in steps(count)]).T


@pytest.mark.parametrize("gait", [Doing.WALKING, Doing.RUNNING])
def test_it_turns_and_speeds_up_by_degrees_and_goes_only_the_way_that_it_faces(gait):
    wilds()
    (entity,) = animals("zebra", 200 + 20j)
    (zebra,) = rouse()
    send(zebra, 195 + 32j, 40, 0, gait)
    places, headings = track(zebra, 700)
    strides = np.diff(places) * np.exp(-1j * headings[1:].real)
    assert np.abs(strides.imag).max() < 1e-9 <= strides.real.max()
    assert np.abs(np.diff(strides.real)).max() < 0.03
    assert np.abs(np.diff(headings)).max() < math.radians(220 if gait is Doing.RUNNING else 90) / 30
    assert complex(parts(entity)[0].along, parts(entity)[0].across) == approx(195 + 32j, abs=0.5)


def test_there_it_faces_as_it_was_told_and_does_its_errand():
    wilds()
    animals("zebra", 200 + 20j)
    (zebra,) = rouse()
    send(zebra, 203 + 20j, 40, 0)
    on_arrival(zebra, Doing.GROOMING, 900, facing=203 + 30j)
    live(300)
    assert (zebra.conduct.doing, cmath.rect(1, zebra.conduct.heading)) == (
        Doing.GROOMING,
        approx(1j, abs=0.1),
    )


def test_two_of_different_herds_that_meet_head_on_pass_without_touching():
    wilds()
    animals("zebra", 200 + 20j), animals("rhino", 216 + 20j)
    zebra, rhino = rouse()
    send(zebra, 220 + 20j, 40, 0), send(rhino, 196 + 20j, 40, 0)
    gaps = [abs(zebra.place - rhino.place) for _ in steps(1100)]
    assert min(gaps) > 0.95 * (zebra.physique.room + rhino.physique.room)
    assert (zebra.place, rhino.place) == (approx(220 + 20j, abs=0.3), approx(196 + 20j, abs=0.3))


def test_it_goes_round_someone_on_foot():
    wilds()
    animals("zebra", 200 + 20j)
    (zebra,) = rouse()
    person(place=205 + 20j)
    send(zebra, 210 + 20j, 40, 0)
    places, _ = track(zebra, 600)
    assert (np.abs(places - (205 + 20j)).min() > 1.5, places[-1]) == (True, approx(210 + 20j, abs=0.3))


@pytest.mark.parametrize(("start", "target"), [(300 + 30j, 300 + 50j), (300 + 15j, 300 - 15j)])
def test_it_stops_short_of_water_and_the_road_and_gives_up(start, target):
    wilds()
    animals("zebra", start)
    (zebra,) = rouse(100)
    send(zebra, target, 40, 0, Doing.RUNNING)
    places, _ = track(zebra, 500)
    assert (places.imag.min() > 3.5, places.imag.max() < 40, zebra.errand.is_underway) == (True, True, False)


def test_one_that_is_lying_gets_up_before_it_moves():
    wilds()
    animals("zebra", 200 + 20j)
    (zebra,) = rouse()
    zebra.conduct.doing, zebra.conduct.since = Doing.LYING, -99
    send(zebra, 200 + 10j, 40, 0)
    assert (live(25), zebra.place) == ([{Doing.WALKING}], 200 + 20j)
    live(20, WalkAnimals())
    assert zebra.place != 200 + 20j


def test_one_that_never_gets_there_does_not_do_its_errand():
    wilds()
    animals("zebra", 300 + 30j)
    (zebra,) = rouse(100)
    send(zebra, 300 + 50j, 40, 0, Doing.RUNNING)
    on_arrival(zebra, Doing.DRINKING, 900)
    assert Doing.DRINKING not in live(500)[0]


def test_one_with_nowhere_to_go_takes_no_step_first():
    wilds()
    animals("zebra", 200 + 20j)
    (zebra,) = rouse()
    send(zebra, None, 40, 0)
    on_arrival(zebra, Doing.LYING, 900)
    zebra.conduct.since = -99
    assert live(30) == [{Doing.LYING}]

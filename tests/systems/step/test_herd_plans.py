import cmath
import math

import esper
import numpy as np
import pytest

from components.animals import Doing
from components.values.sun import SunPath
from components.wildlife import Appointment, Intent, Vigil
from systems.step.herd_plans import PlanHerds
from tests.systems.living import agenda, animals, live, rouse, steps, weathered, wilds

MIDNIGHT = SunPath(math.pi, 0)
NOON = SunPath(0, 0)


def seen_doing(doing, herd, count=6000):
    """The place and the heading of each, at each step in which it does that."""
    return [
        (each.place, each.conduct.heading)
        for _ in steps(count, PlanHerds())
        for each in herd
        if each.conduct.doing is doing
    ]


def test_they_wander_within_their_roam_and_the_young_keep_by_their_mothers():
    wilds(NOON)
    animals("zebra", 100 + 15j, 102 + 16j, 108 + 19j, roam=12, forms="fyf")
    herd = rouse(100)
    places = np.array([[each.place for each in herd] for _ in steps(5000, PlanHerds())])
    assert 5 < np.abs(places - places[0]).max() <= 12
    assert np.median(np.abs(places[:, 0] - places[:, 1])) < 3


def test_those_placed_on_top_of_one_another_first_step_apart_even_far_from_a_bike():
    wilds(NOON)
    animals("zebra", 400 + 20j, 400.5 + 20j)
    one, other = rouse(100)
    live(450, PlanHerds())
    assert abs(one.place - other.place) > 0.85 * 2 * one.physique.room


def test_they_drink_only_at_the_edge_of_water_and_facing_it():
    wilds(NOON)
    animals("zebra", 300 + 30j, 304 + 31j, roam=20), animals("zebra", 200 + 30j, roam=20)
    drinking = seen_doing(Doing.DRINKING, rouse(270))
    assert drinking
    assert all(place.imag < 40 < (place + cmath.rect(1.3, heading)).imag for place, heading in drinking)


def test_elephants_bathe_in_the_water():
    wilds(NOON)
    animals("elephant", 300 + 30j, roam=20)
    bathing = seen_doing(Doing.BATHING, rouse(300), 3000)
    assert bathing
    assert min(place.imag for place, _ in bathing) > 40


@pytest.mark.parametrize(("height", "browses"), [(8, True), (14, False), (2, False)])
def test_a_giraffe_browses_a_tree_whose_leaves_it_can_reach(height, browses):
    wilds(NOON, obstacles=[110 + 20j], trees=[height])
    animals("giraffe", 100 + 20j, roam=15)
    browsing = seen_doing(Doing.BROWSING, rouse(100), 2500)
    assert bool(browsing) == browses
    assert all(abs(place + cmath.rect(2.6, heading) - (110 + 20j)) < 0.6 for place, heading in browsing)


@pytest.mark.parametrize(("lingered", "browses"), [(0, False), (9999, True)])
def test_it_goes_past_its_roam_for_one_only_while_someone_waits(lingered, browses):
    wilds(NOON, Vigil(lingered=lingered), obstacles=[112 + 20j], trees=[8])
    animals("giraffe", 100 + 20j, roam=3)
    assert bool(seen_doing(Doing.BROWSING, rouse(100), 2500)) == browses


def test_only_males_spar():
    wilds(NOON)
    animals("ibex", 100 + 20j, 103 + 20j, 106 + 20j, roam=8, forms="fmm")
    rouse(100)
    assert [Doing.SPARRING in each for each in live(9000, PlanHerds())] == [False, True, True]


@pytest.mark.parametrize(("name", "sleeps"), [("zebra", True), ("hippo", False)])
def test_they_lie_down_at_night_unless_they_are_nocturnal(name, sleeps):
    wilds(MIDNIGHT)
    animals(name, 100 + 20j)
    (animal,) = rouse(100)
    live(400, PlanHerds())
    assert (animal.conduct.doing in (Doing.LYING, Doing.SLEEPING)) == sleeps


@pytest.mark.parametrize("fall", ["rain", "snow"])
def test_in_a_downpour_they_close_up_and_stand_with_their_tails_to_it(fall):
    wilds(NOON, weathered(**{fall: 1}))
    animals("sheep", 100 + 20j, 110 + 20j, 105 + 30j, roam=20)
    herd = rouse(100)
    assert any(
        all(math.sin(each.conduct.heading) > 0.99 and abs(each.place - herd[0].place) < 7 for each in herd)
        for _ in steps(2500, PlanHerds())
    )


@pytest.mark.parametrize(("bolted_at", "drinks"), [(-9999, True), (600, False)])
def test_a_herd_keeps_its_appointment_unless_it_has_bolted(bolted_at, drinks):
    wilds(NOON)
    first, *_ = animals("lion", 300 + 25j, 304 + 26j, 296 + 24j, roam=5)
    esper.add_component(first, Appointment(Doing.DRINKING, 2000, 2600))
    rouse(250)
    agenda().bolted_at = bolted_at
    live(1999, PlanHerds())
    assert [each == {Doing.DRINKING} for each in live(590, PlanHerds())] == [drinks] * 3


@pytest.mark.parametrize(("wary_until", "keeps"), [(0, True), (9999, False)])
def test_an_appointment_may_be_a_pastime_but_waits_while_the_herd_is_wary(wary_until, keeps):
    wilds(NOON)
    (first,) = animals("zebra", 100 + 20j)
    esper.add_component(first, Appointment(Doing.SLEEPING, 300, 900))
    (zebra,) = rouse(100)
    agenda().wary_until = wary_until
    live(500, PlanHerds())
    assert (zebra.conduct.doing is Doing.SLEEPING) == keeps


def test_no_appointment_makes_a_kind_do_what_it_never_does():
    wilds(NOON)
    (first,) = animals("zebra", 300 + 30j)
    esper.add_component(first, Appointment(Doing.BATHING, 300, 2000))
    assert not seen_doing(Doing.BATHING, rouse(300), 1500)


def ever_chooses(chosen, count=150):
    """Whether a herd ever makes that choice, in so many."""
    for _ in steps(count, PlanHerds()):
        if chosen():
            return True
        agenda().until = 0
    return False


@pytest.mark.parametrize(("lingered", "flies"), [(0, False), (9999, True)])
def test_a_flock_flies_of_its_own_accord_only_while_someone_waits(lingered, flies):
    wilds(NOON, Vigil(lingered=lingered))
    animals("flamingo", 300 + 50j, roam=4)
    rouse(300)
    assert ever_chooses(lambda: agenda().intent is Intent.TAKE_OFF) == flies


@pytest.mark.parametrize(("rain", "lies"), [(0, True), (0.2, False)])
def test_none_lies_down_on_wet_ground(rain, lies):
    wilds(NOON, weathered(rain=rain))
    animals("zebra", 100 + 20j)
    (zebra,) = rouse(100)
    assert ever_chooses(lambda: zebra.errand.then is Doing.LYING) == lies

from itertools import pairwise

import esper
import pytest

from components.animals import Doing
from systems.common.awake_animals import POSTURE_CHANGE
from systems.common.errands import on_arrival
from systems.step.pastimes import PassTime
from tests.systems.living import animals, live, rouse, steps, wilds


@pytest.mark.parametrize(
    ("name", "place", "does", "never"),
    [
        ("lion", 300 + 20j, Doing.LYING, Doing.GRAZING),
        ("zebra", 300 + 20j, Doing.GRAZING, Doing.LYING),
        ("pig", 300 + 20j, Doing.ROOTING, Doing.GRAZING),
        ("flamingo", 300 + 50j, Doing.SIFTING, Doing.GRAZING),
        ("flamingo", 300 + 20j, Doing.GROOMING, Doing.SIFTING),
        ("hippo", 300 + 50j, Doing.SUBMERGED, Doing.GRAZING),
        ("hippo", 300 + 20j, Doing.GRAZING, Doing.SUBMERGED),
    ],
)
def test_each_kind_has_its_own_on_land_and_in_water(name, place, does, never):
    wilds()
    animals(name, place)
    rouse()
    (seen,) = live(4000)
    assert does in seen
    assert not seen & {never, Doing.RARE, Doing.DRINKING}


def test_one_posture_settles_before_the_next_begins():
    wilds()
    animals("zebra", 300 + 20j)
    (zebra,) = rouse()
    starts = set()
    for step in steps(100, PassTime()):
        zebra.errand.then = (Doing.GRAZING, Doing.GROOMING, Doing.STANDING)[step // 2 % 3]
        starts.add(zebra.conduct.since)
    assert min(later - earlier for earlier, later in pairwise(sorted(starts))) == POSTURE_CHANGE


@pytest.mark.parametrize(("apart", "spars"), [(1.8, True), (6, False)])
def test_it_spars_only_with_a_rival_before_it(apart, spars):
    wilds()
    animals("ibex", 300 + 20j, 300 + apart + 20j)
    one, other = rouse()
    for animal, rival in (one, other), (other, one):
        on_arrival(animal, Doing.SPARRING, 0)
        animal.errand.partner, animal.errand.until = rival.entity, 999
    assert [Doing.SPARRING in each for each in live(60)] == [spars] * 2


def test_a_land_animal_that_has_waded_in_passes_the_time_as_in_water():
    wilds()
    animals("elephant", 300 + 30j)
    (elephant,) = rouse()
    elephant.errand.place = 300 + 50j
    assert Doing.BATHING in live(1000)[0]


@pytest.mark.parametrize("is_deleted", [False, True])
def test_it_does_not_spar_with_one_that_has_lost_interest_or_gone(is_deleted):
    wilds()
    animals("ibex", 300 + 20j, 301.8 + 20j)
    one, other = rouse()
    on_arrival(one, Doing.SPARRING, 0)
    one.errand.partner, one.errand.until = other.entity, 999
    if is_deleted:
        esper.delete_entity(other.entity, immediate=True)
    assert Doing.SPARRING not in live(60)[0]

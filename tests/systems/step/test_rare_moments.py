import esper
import pytest

from components.animals import Cue, Doing
from components.wildlife import Intent, Showing, Vigil
from components.world import the
from game.scenery.animals.habits import HABITS
from systems.common.activities import activities_of
from systems.common.errands import send
from systems.common.scenery_index import SceneryIndex
from systems.step.rare_moments import CueRareMoments
from tests.systems.living import agenda, animals, live, person, rouse, steps, wilds

STATIONARY = [name for name, habits in HABITS.items() if not habits.rarity.on_the_move]


def vigil_for(name, share=1.0):
    rarity = HABITS[name].rarity
    return Vigil({rarity.cue: int(share * (30 * rarity.wait + 1))})


def shows(name, vigil, place=300 + 34j, watcher=300 + 24j):
    wilds(vigil)
    animals(name, place)
    rouse(300)
    person(place=watcher)
    return Doing.RARE in live(330, CueRareMoments())[0]


@pytest.mark.parametrize("name", STATIONARY)
def test_each_kind_does_it_once_its_own_cause_has_held_for_long_enough_and_for_no_other(name):
    others = Vigil(dict.fromkeys(set(Cue) - {HABITS[name].rarity.cue}, 9999))
    assert [shows(name, each) for each in (vigil_for(name), vigil_for(name, 0.9), others)] == [
        True,
        False,
        False,
    ]


def test_it_takes_a_watcher_who_is_near():
    assert not shows("zebra", vigil_for("zebra"), watcher=240 + 24j)


def test_a_giraffe_drinks_only_where_there_is_water():
    assert not shows("giraffe", vigil_for("giraffe"), 100 + 34j, 100 + 24j)


def test_one_male_does_it_and_then_his_whole_kind_rests():
    wilds(vigil_for("zebra"))
    animals("zebra", 300 + 10j, 303 + 12j, forms="fm"), animals("zebra", 300 - 20j, forms="m")
    rouse(300)
    assert [Doing.RARE in each for each in live(200, CueRareMoments())] == [False, True, False]
    assert not any(Doing.RARE in each for each in live(3000, CueRareMoments()))


@pytest.mark.parametrize("flees", [True, False])
def test_a_gazelle_pronks_only_as_it_flees(flees):
    wilds(vigil_for("gazelle"))
    animals("gazelle", 200 + 20j)
    (gazelle,) = rouse(200)
    if flees:
        send(gazelle, 235 + 20j, 40, 0, Doing.RUNNING)
        agenda().intent, agenda().bolted_at = Intent.FLEE, 0
    speeds = [
        gazelle.conduct.speed for _ in steps(90, CueRareMoments()) if gazelle.conduct.doing is Doing.RARE
    ]
    assert (max(speeds, default=0) > 0.1) == flees


def test_one_that_does_not_roam_has_its_moment_too():
    wilds(vigil_for("bull"))
    near, far = animals("bull", 300 + 10j, 300 + 20j, roam=0)
    rouse(300)
    things = the(SceneryIndex).rows_of([near, far])
    seen = [activities_of(things) for _ in steps(200, CueRareMoments())]
    assert [sum(each.doing is Doing.RARE for each in own) for own in zip(*seen, strict=True)] == [150, 0]


def test_a_pack_takes_up_the_howl_one_by_one_until_all_sing():
    wilds(vigil_for("wolf"))
    animals("wolf", 300 + 12j, 303 + 14j, 306 + 16j, forms="mfy")
    pack = rouse(300)
    singing = [sum(each.conduct.doing is Doing.RARE for each in pack) for _ in steps(700, CueRareMoments())]
    assert list(dict.fromkeys(singing)) == [0, 1, 2, 3] and singing[-1] == 0
    assert singing.index(3) - singing.index(1) > 60


@pytest.mark.parametrize(("name", "does"), [("zebra", False), ("bull", True)])
def test_a_wary_herd_has_only_the_moments_that_are_aimed_at_the_player(name, does):
    wilds(vigil_for(name))
    animals(name, 300 + 15j)
    rouse(300)
    agenda().wary_until = 9999
    assert (Doing.RARE in live(200, CueRareMoments())[0]) == does


def test_a_moment_at_the_water_is_not_spent_until_the_animal_is_there():
    wilds(vigil_for("giraffe"))
    animals("giraffe", 300 + 25j)
    (giraffe,) = rouse(300)
    live(60, CueRareMoments())
    assert (giraffe.errand.then, the(Vigil).last_rare) == (Doing.RARE, {})
    live(600, CueRareMoments())
    assert list(the(Vigil).last_rare) == [("giraffe", True)]


@pytest.mark.parametrize("name", ["giraffe", "gazelle"])
def test_one_that_does_not_roam_has_no_moment_that_needs_water_or_a_chase(name):
    wilds(vigil_for(name))
    animals(name, 300 + 10j, roam=0)
    rouse(300)
    live(70, CueRareMoments())
    assert not esper.get_component(Showing)

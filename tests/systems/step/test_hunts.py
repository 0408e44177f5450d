import esper
import pytest

from components.animals import Doing
from components.wildlife import Hunt, Intent, Vigil
from systems.step.frights import FrightenHerds
from systems.step.hunts import HuntPrey
from tests.systems.living import agenda, animals, live, rouse, steps, wilds

HERD = [200 + across * 1j for across in (20, 23, 26)]


def plains(lingered=9999, prey="zebra", lions_at=160 + 20j, obstacles=()):
    wilds(Vigil(lingered=lingered), obstacles=obstacles)
    animals("lion", lions_at, lions_at - 4, roam=5, forms="mf"), animals(prey, *HERD, roam=5)
    return rouse(170)


@pytest.mark.parametrize(
    "obstacles", [(), [206 + across * 1j for across in range(5, 60, 4)]], ids=["open", "cornered"]
)
def test_the_lioness_stalks_and_chases_and_the_herd_always_gets_away(obstacles):
    lion, lioness, *zebras = plains(obstacles=obstacles)
    doings, gaps = [], []
    for _ in steps(1500, HuntPrey(), FrightenHerds()):
        doings.append(lioness.conduct.doing)
        gaps += [abs(each.place - lioness.place) for each in zebras]
    assert doings.index(Doing.STALKING) < doings.index(Doing.CHASING)
    assert 3 < min(gaps) < 17
    assert all(abs(each.place - each.physique.home) > 5 for each in zebras)
    assert (lion.place, agenda().intent, doings[-1] is Doing.CHASING) == (160 + 20j, Intent.LIVE, False)


@pytest.mark.parametrize("case", [{"lingered": 0}, {"prey": "rhino"}, {"lions_at": 100 + 20j}])
def test_there_is_no_hunt_with_nobody_to_see_it_or_no_prey_in_sight(case):
    plains(**case)
    assert not any(Doing.STALKING in each for each in live(300, HuntPrey()))


def test_it_keeps_to_its_own_side_of_the_road():
    _, lioness, *_ = plains(lions_at=160 - 20j)
    assert max(lioness.place.imag for _ in steps(1200, HuntPrey(), FrightenHerds())) < -3


@pytest.mark.parametrize(
    ("lions_at", "roam", "hunts"), [(160 + 20j, 5, True), (160 - 30j, 5, False), (110 + 20j, 200, False)]
)
def test_it_picks_only_a_quarry_that_it_can_see_and_get_near(lions_at, roam, hunts):
    wilds(Vigil(lingered=9999))
    animals("lion", lions_at, roam=roam), animals("zebra", 200 + 30j, roam=5)
    rouse(170)
    live(90, HuntPrey())
    assert (agenda().intent is Intent.HUNT) == hunts


def test_no_hunt_cuts_a_rare_moment_short():
    lion, *_ = plains()
    lion.errand.then, lion.errand.until = Doing.RARE, 9999
    live(200, HuntPrey())
    assert not esper.get_component(Hunt)


def test_a_stalk_ends_for_good_once_the_quarry_has_run():
    _, _, *zebras = plains()
    live(90, HuntPrey())
    assert esper.get_component(Hunt)
    for zebra in zebras:
        zebra.errand.then, zebra.errand.until = Doing.RUNNING, 9999
    live(40, HuntPrey())
    assert (esper.get_component(Hunt), agenda().intent) == ([], Intent.LIVE)

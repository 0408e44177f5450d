import cmath

import esper
import pytest

from components.animals import Doing
from components.assignment import Assigned, Bolted, Giveaway, Nerves
from components.ride import Controls
from components.wildlife import Intent
from systems.common.errands import is_wading
from systems.common.riders import of_player
from systems.step.frights import FrightenHerds
from tests.systems.living import agenda, animals, live, person, rouse, weathered, wilds

RUN, WALK = Doing.RUNNING, Doing.WALKING
CUT, CROUCHED = {"is_engine_cut": True}, {"place": 200 + 0j, "crouch": 1}


def reaction(name, metres, kmh=0, horn=False, fields=None, given=()):
    wilds(*given)
    animals(name, 200 + metres * 1j)
    (animal,) = rouse(200, kmh)
    person(**fields or {})
    of_player(Controls).horn = horn
    (seen,) = live(70, FrightenHerds())
    assert animal.place.imag >= metres
    return next((each for each in (RUN, WALK) if each in seen), None)


@pytest.mark.parametrize(
    ("case", "does"),
    [
        (("zebra", 60, 100), RUN),
        (("zebra", 60, 100, False, CUT), None),
        (("zebra", 30, 40), None),
        (("zebra", 8, 15), None),
        (("zebra", 5, 15), WALK),
        (("zebra", 62, 0, True), RUN),
        (("zebra", 10, 0, False, {"place": 200 + 0j}), WALK),
        (("zebra", 10, 0, False, CROUCHED), None),
        (("cow", 20, 100), None),
        (("cow", 8, 100), RUN),
        (("lion", 5, 200, True), None),
        (("zebra", 62, 100, True, None, [weathered(rain=1)]), None),
        (("zebra", 62, 100, True, None, [weathered(snow=1)]), None),
        (("zebra", 60, 100, False, None, [weathered(fog=80)]), None),
    ],
)
def test_what_it_does_depends_on_its_temper_the_rider_and_the_weather(case, does):
    assert reaction(*case) is does


def test_the_alarm_spreads_to_shy_neighbours_but_not_to_calm_ones():
    wilds()
    animals("zebra", 200 + 12j), animals("gazelle", 200 + 60j), animals("cow", 230 + 40j)
    rouse(200, 40)
    assert [RUN in each for each in live(60, FrightenHerds())] == [True, True, False]


@pytest.mark.parametrize(
    ("doing", "does"), [(Doing.LYING, WALK), (Doing.CHASING, RUN), (Doing.STALKING, None)]
)
def test_prey_keeps_off_a_lion_that_it_can_see(doing, does):
    wilds()
    animals("lion", 200 + 20j), animals("zebra", 212 + 20j)
    lion, zebra = rouse(100)
    lion.conduct.doing, lion.errand.then, lion.errand.until = doing, doing, 9999
    seen = live(200, FrightenHerds())[1]
    assert seen & {RUN, WALK} == {does} - {None}
    assert (abs(zebra.place - lion.place) > 14) == bool(does)


def test_a_chased_herd_scatters_even_past_a_small_roam():
    wilds()
    animals("lion", 185 + 60j), animals("zebra", *(200 + across * 1j for across in range(54, 70, 3)), roam=3)
    lion, *zebras = rouse(100)
    lion.conduct.doing, lion.errand.then, lion.errand.until = Doing.CHASING, Doing.CHASING, 9999
    live(150, FrightenHerds())
    ways = [cmath.polar(each.place - each.physique.home) for each in zebras]
    assert min(metres for metres, _ in ways) > 15
    assert max(angle for _, angle in ways) - min(angle for _, angle in ways) > 0.6


def test_an_elephant_puts_herself_between_her_calf_and_someone_on_foot():
    wilds()
    animals("elephant", 200 + 16j, 200 + 12j, forms="fy")
    mother, calf = rouse(200)
    person(place=200 + 3j)
    assert Doing.SHIELDING in live(330, FrightenHerds())[0]
    assert calf.place.imag > mother.place.imag + 1
    assert cmath.rect(1, mother.conduct.heading).imag < -0.95


@pytest.mark.parametrize(("name", "intent"), [("hippo", Intent.FLEE), ("flamingo", Intent.TAKE_OFF)])
def test_in_the_water_hippos_dive_and_flamingos_take_off(name, intent):
    wilds()
    animals(name, 300 + 45j)
    (animal,) = rouse(300)
    person(place=300 + 39j)
    of_player(Controls).horn = True
    live(30, FrightenHerds())
    assert (agenda().intent, animal.errand.then is Doing.SUBMERGED) == (intent, name == "hippo")


def test_a_herd_that_is_crossing_hurries_but_keeps_its_way():
    wilds()
    animals("zebra", 200 + 10j)
    (zebra,) = rouse(190, 100)
    agenda().intent, zebra.errand.target = Intent.CROSS, 200 - 10j
    live(4, FrightenHerds())
    assert (zebra.errand.gait, zebra.errand.target) == (RUN, 200 - 10j)


@pytest.mark.parametrize(("along", "swims"), [(300, True), (100, False)])
def test_capybaras_bolt_into_water_if_there_is_any_and_otherwise_run(along, swims):
    wilds()
    animals("capybara", along + 33j, along + 3 + 33j, roam=5)
    herd = rouse(along)
    person(place=along + 20j)
    of_player(Controls).horn = True
    seen = live(200, FrightenHerds())
    assert [(RUN in each, Doing.BATHING in each) for each in seen] == [(True, swims)] * 2
    assert [is_wading(each) for each in herd] == [swims] * 2


@pytest.mark.parametrize("intent", [Intent.HUNT, Intent.FLY])
def test_a_herd_sees_through_what_it_is_committed_to(intent):
    wilds()
    animals("zebra", 200 + 10j)
    rouse(190, 100)
    agenda().intent = intent
    assert (RUN in live(30, FrightenHerds())[0], agenda().intent) == (False, intent)


@pytest.mark.parametrize(("intent", "bolts"), [(Intent.LIVE, True), (Intent.FLY, False)])
def test_an_assigned_herd_bolts_however_bold_and_says_why_unless_it_is_in_the_air(intent, bolts):
    wilds()
    (entity,) = animals("lion", 200 + 20j)
    esper.add_component(entity, Assigned(Nerves.SKITTISH))
    rouse(200)
    agenda().intent = intent
    assert (RUN in live(60, FrightenHerds())[0]) == bolts
    assert [each.giveaway for _, each in esper.get_component(Bolted)] == [Giveaway.ENGINE] * bolts

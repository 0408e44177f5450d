from dataclasses import replace

import esper
import numpy as np

from components.animals import Conduct, Doing, Species
from components.sound import Callers
from components.values.call import Call
from components.world import the
from systems.sound.callers import ChooseCallers
from tests.systems.sound.hearing import hear
from tests.systems.staging import BOARD, parts, stage, thing

COW = replace(BOARD, name="cow", species=Species(), call=Call("cow call"))


def calls_in(steps):
    """Each call's entity and first step."""
    made = {}
    for step in range(0, steps, 5):
        hear(ChooseCallers(), step=step)
        made |= {(entity, each.began): each for entity, each in the(Callers).calling.items()}
    return made


def test_a_herd_calls_now_and_then_and_only_in_earshot():
    stage()
    herd = {thing(20 + number, 10, kind=COW) for number in range(30)}
    thing(400, kind=COW), thing(5), thing(6, kind=COW, opacity=0.0)
    made = calls_in(1800)
    assert {entity for entity, _ in made} <= herd
    assert 5 <= len(made) <= 15 and np.diff(sorted(began for _, began in made)).min() >= 90


def test_the_young_call_higher():
    stage()
    cow, calf = thing(20, kind=COW), thing(21, height=1, kind=COW)
    pitches = {entity: each.pitch for (entity, _), each in calls_in(3000).items()}
    assert pitches[calf] > 1.15 * pitches[cow]


def test_an_animal_calls_as_it_bolts_and_a_seek_forgets_that():
    stage()
    cow = thing(20, kind=replace(COW, call=Call("cow call", every=3600)))
    assert not calls_in(20)
    esper.add_component(cow, Conduct(0.0, Doing.RUNNING, 0, Doing.STANDING))
    hear(ChooseCallers(), step=20)
    assert the(Callers).calling[cow].began == 20
    parts(cow)[0].across = 6
    hear(ChooseCallers(), step=25), hear(ChooseCallers(), step=30)
    assert the(Callers).calling[cow].place == 20 + 6j
    hear(ChooseCallers(), step=5)
    assert not the(Callers).calling


def test_the_nearest_loops_never_stop():
    stage()
    mills = [thing(along, kind=replace(BOARD, call=Call("mill", every=0))) for along in (10, 20, 30, 40)]
    calls_in(600)
    assert list(the(Callers).calling) == mills[:3]


def test_a_rare_thing_may_have_a_call_of_its_own():
    stage()
    wolf = replace(COW, species=Species(rare="howling"), rare_call=Call("howling call", 3))
    thing(20, kind=wolf, having=(conduct := Conduct(0.0, Doing.STANDING, -99, Doing.STANDING),))
    assert {each.call.sound for each in calls_in(1500).values()} == {"cow call"}
    conduct.doing, the(Callers).calling = Doing.RARE, {}
    assert {each.call.sound for each in calls_in(600).values()} == {"howling call"}

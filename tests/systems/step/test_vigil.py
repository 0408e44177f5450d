import math

import pytest

from components.animals import Cue
from components.ride import Controls, Rules
from components.values.sun import SunPath
from components.wildlife import Vigil
from components.world import the
from systems.common.riders import of_player
from systems.step.vigil import KeepVigil
from tests.systems.living import live, person, weathered, wilds
from tests.systems.staging import ride_to


def at(hour):
    return SunPath(math.radians(15 * (hour - 12)), 0, 0, 0)


@pytest.mark.parametrize(
    ("given", "fields", "cues"),
    [
        ([at(7)], {}, set()),
        ([at(5.8)], {}, {Cue.TWILIGHT}),
        ([at(18.2)], {}, {Cue.TWILIGHT}),
        ([at(12)], {}, {Cue.HEAT}),
        ([at(12), weathered(rain=0.8)], {}, {Cue.RAIN}),
        ([at(7)], {"is_engine_cut": True}, {Cue.SILENCE}),
        ([at(7)], {"place": 5j, "crouch": 1}, {Cue.SILENCE, Cue.AFOOT, Cue.CROUCH}),
    ],
)
def test_it_counts_the_steps_for_which_each_cue_holds(given, fields, cues):
    wilds(*given)
    ride_to(300)
    person(**fields)
    live(5, KeepVigil())
    assert the(Vigil).held == dict.fromkeys({*cues, Cue.STILLNESS}, 5)


@pytest.mark.parametrize(("kmh", "lingered"), [(15, 6), (40, 0)])
def test_moving_ends_them_but_a_slow_rider_still_lingers(kmh, lingered):
    wilds(at(12))
    ride_to(300)
    live(5, KeepVigil())
    ride_to(300, speed=kmh / 108)
    live(1, KeepVigil())
    assert (the(Vigil).held, the(Vigil).lingered) == ({}, lingered)


def test_a_horn_breaks_a_silence_and_hangs_in_the_air():
    wilds(at(7))
    ride_to(300)
    person(is_engine_cut=True)
    for horn in False, True, False:
        of_player(Controls).horn = horn
        live(3, KeepVigil())
    assert the(Vigil).held == {Cue.STILLNESS: 9, Cue.SILENCE: 3, Cue.HORN: 6}


def test_rules_1_keep_none():
    wilds(Rules(1))
    ride_to(300)
    live(5, KeepVigil())
    assert the(Vigil) == Vigil()

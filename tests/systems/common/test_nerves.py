import pytest

from components.assignment import Assigned, Giveaway, Nerves
from components.values.weather import CLEAR
from systems.common.nerves import noticed_within
from systems.common.presence import Presence

FAST, AFOOT = Presence(0j, 60 / 3.6 / 30), Presence(0j, 0.05, is_afoot=True, is_engine_cut=True)
STEADY, WARY, SKITTISH = map(Assigned, Nerves)


def reach(person, herd=WARY, weather=CLEAR):
    return noticed_within(person, herd, weather)[0]


def test_speed_carries_less_far_to_steadier_nerves_with_the_engine_cut_and_in_rain():
    assert 0 < reach(FAST, STEADY) < reach(FAST) < reach(FAST, SKITTISH)
    assert 0 < reach(FAST._replace(is_engine_cut=True)) < reach(FAST) / 2
    assert 0 < reach(FAST, weather=CLEAR._replace(rain=1)) < reach(FAST)
    assert reach(FAST._replace(speed=20 / 3.6 / 30)) == 0


@pytest.mark.parametrize(
    ("person", "giveaway"), [(Presence(0j, 0), Giveaway.ENGINE), (AFOOT, Giveaway.OUTLINE)]
)
def test_only_the_skittish_mind_an_idling_engine_or_a_walker(person, giveaway):
    assert reach(person) == 0 < reach(person, SKITTISH)
    assert noticed_within(person, SKITTISH, CLEAR)[1] is giveaway
    assert reach(AFOOT._replace(is_crouched=True), SKITTISH) == 0


def test_a_herd_that_answers_the_horn_does_not_fear_it():
    honking = Presence(0j, 0, horn=True)
    assert reach(honking, Assigned(Nerves.WARY, fears_horn=False)) == 0 < reach(honking)

import pytest

from components.ride import Clock, Encounters
from components.scenery import Crossing, Flight
from components.world import the
from systems.step.encounters import StartEncounters
from tests.systems.staging import actor, ride_to, stage

BIRD = Flight((0, 0, 0), (30, 0, 0))


@pytest.mark.parametrize(("behaviour", "gap"), [(Crossing(), 3 + 38 * 2), (BIRD, 15 + 36 * 2)])
def test_an_encounter_starts_so_as_to_end_just_ahead_of_the_rider(behaviour, gap):
    stage(Clock(7))
    entity = actor(behaviour, 200)
    ride_to(200 - gap - 0.01, speed=2)
    StartEncounters().process()
    assert not the(Encounters).began
    ride_to(200 - gap, speed=2)
    StartEncounters().process()
    assert the(Encounters).began == {(0, entity): 7}


def test_a_cat_hurries_for_a_bike_that_has_sped_up():
    stage(Clock(100))
    key = 0, actor(Crossing(), 200)
    the(Encounters).began = {key: 99}
    ride_to(179.5, speed=2)
    StartEncounters().process()
    assert the(Encounters).began == {key: 100 + 10 - Crossing.FRAMES}


def test_one_that_is_long_past_is_forgotten_and_does_not_start_again():
    stage(Clock(500))
    the(Encounters).began = {(0, actor(Crossing(), 200)): 10}
    for distance in (300, 190):
        ride_to(distance, speed=1)
        StartEncounters().process()
        assert not the(Encounters).began

from components.frame import Moment, Posed
from components.ride import Encounters
from components.scenery import Crossing
from components.world import the
from systems.frame.encounter_frames import OVER, WAITING, CountEncounterFrames
from tests.systems.staging import actor, ring, stage


def changes():
    CountEncounterFrames().process()
    return the(Posed).changed


def test_an_encounter_waits_plays_and_is_over_and_only_changes_are_told():
    stage(Moment(step=12.5))
    cat, encounters = actor(Crossing(), 100), the(Encounters)
    assert changes() == [(cat, WAITING)]
    assert changes() == []
    encounters.began = {(0, cat): 10}
    assert changes() == [(cat, 2.5)]
    encounters.began, encounters.furthest = {}, 101
    assert changes() == [(cat, OVER)]


def test_on_a_loop_it_waits_again_as_the_rider_comes_round():
    stage(ring(), moment := Moment(distance=250), Encounters(furthest=350))
    cat = actor(Crossing(), 100)
    assert changes() == [(cat, OVER)]
    moment.distance = 350
    assert changes() == [(cat, WAITING)]

import pytest

from components.race import Obstructions
from components.ride import Clock, Incidents
from components.world import the
from systems.step.road_survey import SurveyRoad
from tests.systems.racing import add_rival, part, stage_race
from tests.systems.staging import ring, thing


def surveyed():
    SurveyRoad().process()
    return {number: [tuple(each) for each in found] for number, found in the(Obstructions).sections.items()}


def test_it_finds_what_stands_on_the_road_and_on_the_verge_beside_that():
    stage_race()
    add_rival(190)
    for along, across, lift in (210, 1, 0), (214, 5, 0), (260, 5, 0), (220, 0, 3):
        thing(along, across, lift=lift)
    assert surveyed() == {1: [], 2: [pytest.approx((210, 1, 0.2)), pytest.approx((214, 5, 0.2))]}


def test_it_looks_over_the_line_of_a_loop():
    stage_race(ring())
    add_rival(390)
    thing(10)
    assert surveyed()[0] == [pytest.approx((10, 0, 0.2))]


def test_it_looks_again_after_a_crash():
    stage_race()
    rival = add_rival(150)
    surveyed()
    thing(160)
    assert not surveyed()[1]
    part(rival, Incidents).crash_step = the(Clock).step
    assert surveyed()[1]

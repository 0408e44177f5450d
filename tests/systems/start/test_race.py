import esper
import pytest

from components.level import Road
from components.race import Race
from components.ride import Bike
from components.world import the
from systems.start.race import FormGrid
from tests.systems.racing import add_rival, part, stage_race
from tests.systems.staging import thing
from tests.systems.traffic import busy


def grid_of_three():
    esper.add_component(esper.get_component(Race)[0][0], Race(3))
    rivals = [add_rival(0) for _ in range(3)]
    FormGrid().process()
    return [part(each, Bike) for each in rivals]


def test_the_grid_is_staggered_ahead_of_the_player():
    stage_race()
    assert [(bike.distance, bike.across) for bike in grid_of_three()] == [(16, 1.5), (12, -1.5), (8, 1.5)]


def test_in_traffic_it_keeps_to_the_lane():
    stage_race(busy(side=-1))
    lane = the(Road).traffic.lanes.offset
    assert [bike.across - lane for bike in grid_of_three()] == pytest.approx([0.5, -0.5, 0.5])


def test_a_slot_that_something_stands_on_moves_over():
    stage_race()
    thing(15, 1.5, height=4)
    assert grid_of_three()[0].across == -1.5

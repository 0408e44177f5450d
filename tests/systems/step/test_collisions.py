import math
from dataclasses import replace

import esper
import pytest
from pytest import approx

from components.ride import Controls, Incident, LastStep, Penalty, Player
from components.scenery import Placed, Sprite
from components.world import the
from systems.step.collisions import StopAtObstacles
from tests.systems.staging import BOARD, parts, ride_to, stage, thing


def ride_through(manual=True):
    the(LastStep).place, the(Controls).manual = 49 + 0j, manual
    bike = ride_to(51, speed=2)
    StopAtObstacles().process()
    return bike


def test_a_thing_in_the_way_stops_the_bike_just_short_of_its_girth():
    stage()
    thing(50, height=2)
    bike = ride_through()
    assert (bike.along, bike.speed, the(Penalty).incident) == (approx(49.75), 0, Incident.CRASH)


@pytest.mark.parametrize("place", [{"across": 0.21}, {"lift": 1.5}, {"lift": -3}])
def test_the_bike_passes_beside_under_or_over(place):
    stage()
    thing(50, **place)
    assert ride_through().speed == 2


def test_a_barrier_stops_it_along_its_whole_length():
    stage()
    fence = thing(50, across=1.4, kind=replace(BOARD, girth=0, barrier=True), length=3)
    assert ride_through().speed == 2
    parts(fence)[0].turn = math.pi / 2
    assert ride_through().along == approx(49.95)


def test_nothing_stops_the_autopilot_on_the_road():
    stage()
    thing(50)
    assert ride_through(manual=False).speed == 2


def test_it_does_not_pass_under_what_is_lifted_less_than_a_metre_and_a_half():
    stage()
    thing(50, lift=1.49)
    assert ride_through().speed == 0


def test_a_thing_that_has_walked_into_the_way_stops_it():
    stage()
    walker = thing(900, across=50)
    assert ride_through().speed == 2
    parts(walker)[0].along, parts(walker)[0].across = 50, 0
    assert ride_through().speed == 0


def test_a_walker_that_is_given_a_solid_kind_stops_it():
    stage()
    walker = thing(900, kind=replace(BOARD, girth=0))
    for along, kind in ((800, None), (700, None), (600, BOARD), (50, None)):
        assert ride_through().speed == 2
        parts(walker)[0].along = along
        if kind:
            esper.add_component(walker, kind)
    assert ride_through().speed == 0


def test_a_bike_that_is_solid_does_not_hit_itself():
    stage()
    for component in (Placed(0, 50, 0), BOARD, Sprite(2)):
        esper.add_component(esper.get_component(Player)[0][0], component)
    assert ride_through().speed == 2

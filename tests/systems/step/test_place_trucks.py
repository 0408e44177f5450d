import math

import pytest
from pytest import approx

from components.movers import Truck
from components.scenery import TruckLamps
from systems.step.place_trucks import PlaceTrucks
from tests.systems.staging import actor, parts, ring, road, stage


def posed(distance, *given, braking=False):
    stage(*given)
    truck = actor(Truck(distance, braking=braking), 0)
    PlaceTrucks().process()
    return parts(truck)


def test_it_stands_on_the_centre_line_of_its_segment():
    placed, sprite = posed(350, road((300, 50), (300,)))
    assert (placed.segment, placed.along, placed.across, placed.turn) == approx((1, 50, 0, 0))
    assert (sprite.pose, sprite.opacity) == (0, 1)


def test_it_is_half_turned_at_a_corner():
    placed, _ = posed(299.999, road((300, 50), (300,)))
    assert math.degrees(placed.turn) == approx(25, abs=0.1)


def test_its_brake_lights_follow_the_brake():
    assert posed(50, braking=True)[1].pose == TruckLamps.BRAKE


def test_it_fades_away_at_the_roads_end():
    assert posed(990)[1].opacity == 0.5


@pytest.mark.parametrize(("distance", "opacity"), [(20, 1), (300, 1), (370, 0.5), (409, 0), (460, 1)])
def test_on_a_loop_it_fades_as_it_laps_the_rider(distance, opacity):
    assert posed(distance, ring())[1].opacity == approx(opacity)

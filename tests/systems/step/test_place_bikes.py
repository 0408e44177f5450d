import esper
from pytest import approx

from components.ride import Bike
from components.scenery import Placed
from systems.step.place_bikes import PlaceBikes
from tests.systems.staging import ride_to, road, stage


def test_a_bike_is_placed_on_its_segment_and_turned_from_the_roads_own_way():
    stage(road((100,), (50, 90, 40), (100,)))
    ride_to(170, across=1.5).yaw += 0.2
    PlaceBikes().process()
    ((_, (_, placed)),) = esper.get_components(Bike, Placed)
    assert (placed.segment, placed.along, placed.across, placed.turn) == approx((1, 70, 1.5, 0.2))

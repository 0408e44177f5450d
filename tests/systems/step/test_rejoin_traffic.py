from pytest import approx

from components.ride import Incidents
from systems.step.rejoin_traffic import RejoinTraffic
from tests.systems.staging import ride_to
from tests.systems.traffic import add_car, stage_traffic


def test_a_bike_that_is_put_back_goes_behind_the_queue():
    stage_traffic(None, Incidents(put_back_step=0))
    for path in (501, 493, 485):
        add_car(path, speed=0)
    bike = ride_to(500)
    RejoinTraffic().process()
    assert 470 < bike.distance < 481
    assert bike.across == approx(1.5)


def test_at_the_start_of_the_road_it_goes_in_front():
    stage_traffic(None, Incidents(put_back_step=0))
    add_car(3, speed=0)
    bike = ride_to(2)
    RejoinTraffic().process()
    assert 8 < bike.distance < 15


def test_any_other_bike_is_left_where_it_is():
    stage_traffic()
    bike = ride_to(500, -1)
    RejoinTraffic().process()
    assert bike.across == -1

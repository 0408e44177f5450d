import pytest

from components.daylight import Daylight
from components.movers import Truck
from components.scenery import TruckLamps
from systems.frame.truck import PoseTruck
from tests.systems.staging import actor, parts, posed, stage, underpass


@pytest.mark.parametrize(("darkness", "head"), [(0.411, 0), (0.412, TruckLamps.HEAD)])
def test_its_headlights_come_on_at_dusk_beside_its_brake_lights(darkness, head):
    stage(Daylight(darkness=darkness))
    truck = actor(Truck(50), 50)
    parts(truck)[1].pose = TruckLamps.BRAKE
    assert posed(PoseTruck(), truck)[1] == TruckLamps.BRAKE | head
    assert parts(truck)[1].pose == TruckLamps.BRAKE


@pytest.mark.parametrize(("distance", "head"), [(50, 0), (200, TruckLamps.HEAD)])
def test_by_day_they_are_on_for_a_tunnel(distance, head):
    stage(underpass())
    assert posed(PoseTruck(), actor(Truck(distance), distance))[1] == head

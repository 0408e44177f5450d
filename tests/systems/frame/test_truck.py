import pytest

from components.frame import Daylight
from components.movers import Truck
from components.scenery import TruckLamps
from systems.frame.truck import PoseTruck
from tests.systems.staging import actor, parts, posed, stage


@pytest.mark.parametrize(("darkness", "head"), [(0.411, 0), (0.412, TruckLamps.HEAD)])
def test_its_headlights_come_on_at_dusk_beside_its_brake_lights(darkness, head):
    stage(Daylight(darkness=darkness))
    truck = actor(Truck(50), 50)
    parts(truck)[1].pose = TruckLamps.BRAKE
    assert posed(PoseTruck(), truck)[1] == TruckLamps.BRAKE | head
    assert parts(truck)[1].pose == TruckLamps.BRAKE

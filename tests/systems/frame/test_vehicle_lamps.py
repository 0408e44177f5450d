import pytest

from components.frame import Daylight
from components.scenery import TruckLamps
from systems.frame.vehicle_lamps import LightVehicles
from tests.systems.staging import parts, posed
from tests.systems.traffic import add_car, stage_traffic


@pytest.mark.parametrize(
    ("darkness", "lamps"), [(0, TruckLamps.BRAKE), (0.5, TruckLamps.BRAKE | TruckLamps.HEAD)]
)
def test_lamps_come_on_at_dusk(darkness, lamps):
    stage_traffic(None, Daylight(darkness=darkness))
    _, entity = add_car(50)
    parts(entity)[1].pose = TruckLamps.BRAKE.value
    assert posed(LightVehicles(), entity)[1] == lamps

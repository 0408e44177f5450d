import pytest

from components.daylight import Daylight
from components.scenery import TruckLamps
from systems.frame.vehicle_lamps import LightVehicles
from tests.systems.staging import parts, posed, underpass
from tests.systems.traffic import add_car, busy, stage_traffic


@pytest.mark.parametrize(
    ("darkness", "lamps"), [(0, TruckLamps.BRAKE), (0.5, TruckLamps.BRAKE | TruckLamps.HEAD)]
)
def test_lamps_come_on_at_dusk(darkness, lamps):
    stage_traffic(None, Daylight(darkness=darkness))
    _, entity = add_car(50)
    parts(entity)[1].pose = TruckLamps.BRAKE.value
    assert posed(LightVehicles(), entity)[1] == lamps


@pytest.mark.parametrize(
    ("path", "lamps"), [(70, 0), (80, TruckLamps.HEAD), (200, TruckLamps.HEAD), (330, 0)]
)
def test_by_day_they_are_on_for_a_tunnel(path, lamps):
    stage_traffic(busy(underpass()))
    assert posed(LightVehicles(), add_car(path)[1])[1] == lamps

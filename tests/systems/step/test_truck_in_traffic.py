import esper
import pytest
from pytest import approx

from components.movers import Truck
from systems.step.place_trucks import PlaceTrucks
from systems.step.truck_in_traffic import KeepTruckClear
from tests.systems.staging import parts, thing
from tests.systems.traffic import add_car, corner, run, stage_traffic


@pytest.mark.parametrize(
    ("truck_at", "car_at", "direction", "opacity"),
    [(100, 108, 1, 0), (100, 122, 1, 0.5), (100, 150, 1, 1), (100, 100, -1, 1), (298, 304, -1, 0)],
)
def test_it_fades_only_where_it_would_touch(truck_at, car_at, direction, opacity):
    stage_traffic(corner())
    add_car(car_at, direction)
    esper.add_component(truck := thing(0), Truck(truck_at))
    run(1, PlaceTrucks(), KeepTruckClear())
    placed, sprite = parts(truck)
    assert sprite.opacity == approx(opacity, abs=0.01)
    assert placed.across > 1.2

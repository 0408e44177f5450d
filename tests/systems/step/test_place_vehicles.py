import math

from pytest import approx

from components.scenery import TruckLamps
from systems.step.place_vehicles import PlaceVehicles
from tests.systems.staging import parts
from tests.systems.traffic import add_car, corner, stage_traffic


def test_it_stands_in_its_lane_with_its_brake_lamps_lit():
    stage_traffic(corner())
    car, entity = add_car(404, -1)
    car.braking = True
    PlaceVehicles().process()
    placed, sprite = parts(entity)
    assert (placed.segment, placed.along, placed.across, math.cos(placed.turn)) == approx((1, 100, -1.05, -1))
    assert (sprite.pose, sprite.opacity) == (TruckLamps.BRAKE, 1)


def test_it_fades_at_the_end_of_the_road():
    stage_traffic()
    _, entity = add_car(2992.5)
    PlaceVehicles().process()
    assert parts(entity)[1].opacity == approx(0.5)

import math
from dataclasses import replace

import esper
import pytest

from components.movers import Truck
from components.scenery import Sprite
from components.traffic import Vehicle
from systems.sound.vehicles import HearVehicles
from tests.systems.sound.hearing import hear
from tests.systems.staging import BOARD, per_step, ride_to, stage


def oncoming(place, name="car"):
    vehicle = Vehicle(-1, speed=per_step(20), place=place, heading=math.pi, presence=1.0)
    esper.create_entity(vehicle, replace(BOARD, name=name))
    return vehicle


def test_a_passing_car_is_on_its_own_side_and_drops_in_pitch():
    stage()
    ride_to(300, speed=per_step(20))
    car, heard = oncoming(0j), []
    for car.place in (450 - 3j, 330 - 3j, 300 - 3j, 270 - 3j):
        heard += hear(HearVehicles())
    far, coming, beside, going = heard
    assert far.gain < coming.gain < beside.gain and far.dullness > coming.dullness > beside.dullness
    assert beside.pan < -0.8
    assert coming.pitch / beside.pitch == pytest.approx(363 / 323, rel=0.01)
    assert going.pitch / beside.pitch == pytest.approx(323 / 363, rel=0.01)


def test_only_the_nearest_on_the_road_are_heard():
    stage()
    for place, name in ((10, "tractor"), (20, "van"), (30, "lorry"), (40, "truck"), (900, "truck")):
        oncoming(complex(place), name)
    oncoming(1j, "truck").direction = 0
    assert [voice.sound for voice in hear(HearVehicles())] == ["tractor", "van", "car"]


def test_the_truck_is_heard_only_in_earshot():
    stage()
    esper.create_entity(Truck(500), Sprite(3))
    assert hear(HearVehicles()) == []
    ride_to(450)
    assert [voice.sound for voice in hear(HearVehicles())] == ["truck"]

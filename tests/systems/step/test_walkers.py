import pytest
from pytest import approx

from components.photographer import CREEPING, TETHER, WALKING, Photographer, Stance
from components.ride import Controls, Hands, Replayed
from systems.common.riders import of_player
from systems.step.place_vehicles import PlaceVehicles
from systems.step.walkers import PickFootsteps
from tests.systems.staging import ride_to, road, stage, thing
from tests.systems.traffic import add_car, busy


def stride(walk, place=100 + 10j, rider=Hands, crouches=False, obstacle=None):
    """Of someone whose bike is 100 m up the road."""
    stage(rider())
    ride_to(100)
    if obstacle:
        thing(obstacle.real, obstacle.imag, height=10)
    of_player(Photographer).place = place
    of_player(Controls).stance = Stance(crouches=crouches, dismounts=True, walk=walk)
    PickFootsteps().process()
    return of_player(Controls).stance.walk


@pytest.mark.parametrize(
    ("walk", "crouches", "taken"), [(0.01j, False, 0.01j), (5j, False, WALKING * 1j), (5, True, CREEPING)]
)
def test_a_stride_is_no_longer_than_a_walk_or_a_creep(walk, crouches, taken):
    assert stride(walk, crouches=crouches) == approx(taken)


def test_nobody_walks_in_the_saddle():
    assert stride(0.05, place=None) == 0


def test_at_the_end_of_the_tether_one_can_only_go_back():
    assert [stride(walk, 100 + TETHER * 1j) for walk in (0.05j, -0.05j)] == [0, approx(-0.05j)]


def test_one_can_leave_a_thing_but_not_walk_into_it():
    assert [stride(walk, obstacle=100 + 10.5j) for walk in (0.05j, -0.05j)] == [0, approx(-0.05j)]


def test_a_replayed_stride_is_left_as_it_was():
    assert stride(5j, rider=Replayed) == 5j


def test_one_cannot_walk_into_a_car():
    stage(busy(road((3000,), width=8)), Hands())
    ride_to(100)
    car, _ = add_car(110)
    PlaceVehicles().process()
    of_player(Photographer).place = car.place + 1j
    of_player(Controls).stance = Stance(dismounts=True, walk=-0.05j)
    PickFootsteps().process()
    assert of_player(Controls).stance.walk == 0

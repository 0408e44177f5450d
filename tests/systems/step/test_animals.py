import pytest
from pytest import approx

from components.animals import Doing
from components.ride import Clock
from components.world import the
from systems.common.roaming import send
from systems.step.animals import MoveAnimals
from tests.systems.herding import beast, herd, wake, wild
from tests.systems.staging import parts


def walk(start, target, steps, sets_off=0):
    wild()
    (entity,) = herd(start, kind=beast(walk_stride=0.5))
    (state,) = wake(280)
    send(state, target, Doing.WALKING, 0.05, sets_off)
    speeds = []
    for the(Clock).step in range(steps):
        MoveAnimals().process()
        speeds.append(state.speed)
    return state, parts(entity)[0], speeds


def test_it_gathers_speed_gets_there_and_has_made_a_stride_for_each_metre():
    state, placed, speeds = walk(300 + 10j, 303 + 14j, 130, sets_off=5)
    assert (placed.along, placed.across, state.strides) == approx((303, 14, 5))
    assert (speeds[4], speeds[5], max(speeds), speeds[-1]) == (0, 0.05 / 8, 0.05, 0)


@pytest.mark.parametrize(("target", "mirrored"), [(300 + 20j, True), (300 + 5j, False), (320 + 20.5j, False)])
def test_it_faces_the_way_that_the_rider_sees_it_go_and_does_not_flip_when_going_straight_away(
    target, mirrored
):
    assert walk(300 + 10j, target, 20)[0].mirrored == mirrored


def test_it_waits_rather_than_walk_into_the_bike():
    state, _, speeds = walk(280 + 5j, 280 - 5j, 200)
    assert (state.place.imag, speeds[-1]) == (approx(1, abs=0.05), 0)

import esper

from components.animals import Herds
from components.ride import Clock
from components.roaming import Roaming
from components.world import the
from systems.step.wake_herds import WakeHerds
from tests.systems.herding import herd, moods, wake, wild
from tests.systems.staging import other_bike, parts, ride_to


def test_only_the_herds_near_the_bike_wake():
    wild()
    herd(300 + 10j, 305 + 12j, 900 + 10j)
    assert [state.place for state in wake()] == [300 + 10j, 305 + 12j]
    assert [len(each.members) for each in the(Herds).every] == [2, 1]


def test_a_herd_left_behind_goes_home_and_to_sleep():
    wild()
    (entity,) = herd(300 + 10j)
    wake()
    parts(entity)[0].along, the(Clock).step = 320, 9
    ride_to(800)
    WakeHerds().process()
    assert (parts(entity)[0].along, moods(), esper.get_component(Roaming)) == (300, [], [])


def test_a_herd_stays_awake_while_any_bike_is_near():
    wild()
    herd(300 + 10j)
    wake()
    other_bike(200)
    the(Clock).step = 9
    ride_to(1800)
    WakeHerds().process()
    assert len(moods()) == 1

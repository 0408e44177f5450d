import pytest

from components.ride import Autopilot
from systems.common.riders import seat
from systems.step.keep_behind import KeepBehindRacers
from tests.systems.racing import add_rival, controls_of, stage_race


@pytest.mark.parametrize(("across", "brakes"), [(0.3, True), (2.0, False)])
def test_the_autopilot_brakes_for_a_slower_racer_in_its_way(across, brakes):
    seat(player := stage_race(at=100, speed=30), Autopilot())
    add_rival(110, across, speed=10)
    KeepBehindRacers().process()
    assert (controls_of(player).acceleration < 0) == brakes


def test_it_does_not_brake_for_one_behind():
    seat(player := stage_race(at=100, speed=30), Autopilot())
    add_rival(90, speed=10)
    KeepBehindRacers().process()
    assert controls_of(player).acceleration == 0

import pytest

from components.level import Road
from components.race import Mistake, Tactics
from components.ride import Clock, Incidents, Tyres
from components.world import the
from systems.common.best_line import best_line
from systems.step.racecraft import RideRivals
from tests.systems.racing import add_rival, controls_of, part, race, stage_race
from tests.systems.staging import road


def through_a_bend(**character):
    stage_race(road((260, 120, 25), (200,), width=8))
    return race(330, add_rival(60, -3, speed=30, **character))[0]


def braking_point(bikes):
    return max((each for each in bikes if each.distance < 280), key=lambda bike: bike.speed).distance


def test_alone_they_ride_the_best_line():
    bikes = [bike for bike in through_a_bend() if bike.distance > 190]
    assert max(abs(bike.across - best_line(the(Road)).offset.at(bike.distance)) for bike in bikes) < 0.25
    assert min(bike.across for bike in bikes) < -2.5 < 2.5 < max(bike.across for bike in bikes)


def test_one_brakes_later_than_another_and_one_carries_more_speed():
    late, early, timid = through_a_bend(), through_a_bend(braking=0.66), through_a_bend(pace=0.6)
    assert braking_point(late) > braking_point(early) + 4
    assert min(bike.speed for bike in timid) == pytest.approx(
        min(bike.speed for bike in late) * 2 / 3, rel=0.05
    )


def test_they_ask_no_more_of_the_tyres_than_there_is():
    stage_race(road((120, 170, 12), (40, -90), (100,), width=6))
    rival, loads = add_rival(20, speed=20, pace=1.0), []
    for _ in range(330):
        assert race(1, rival)[0][0].on_road
        loads.append(part(rival, Tyres).load)
    assert 0.9 < max(loads) < 1.06


def test_a_missed_gear_costs_the_throttle_for_a_moment():
    stage_race()
    tactics = part(rival := add_rival(100, speed=20), Tactics)
    for since, throttle in (5, 0), (40, 1):
        tactics.mistake, tactics.mistake_step = Mistake.MISSED_GEAR, the(Clock).step - since
        RideRivals().process()
        assert controls_of(rival).throttle == throttle


def test_one_who_has_long_been_stuck_asks_once_to_be_put_back():
    stage_race()
    part(rival := add_rival(100), Tactics).stood = 1000
    race(4, rival)
    assert part(rival, Incidents).count == 1


def levers_after(mistake, since, distance, speed):
    stage_race(road((260, 120, 25), (200,), width=8))
    tactics = part(rival := add_rival(distance, -3, speed=speed), Tactics)
    tactics.mistake, tactics.mistake_step = mistake, the(Clock).step - since
    RideRivals().process()
    return controls_of(rival)


@pytest.mark.parametrize(
    ("mistake", "since", "brakes"),
    [(Mistake.LATE_BRAKING, 2, False), (Mistake.LATE_BRAKING, 20, True), (Mistake.MISSED_GEAR, 2, True)],
)
def test_braking_late_keeps_them_off_the_brakes_for_a_moment(mistake, since, brakes):
    assert (levers_after(mistake, since, 230, 40).brake > 0) == brakes


@pytest.mark.parametrize(("since", "is_rattled"), [(50, True), (150, False)])
def test_after_that_they_are_slower_for_a_while(since, is_rattled):
    def pull(mistake):
        return [levers_after(mistake, since, 230, speed).throttle for speed in range(16, 30)]

    assert (pull(Mistake.LATE_BRAKING) < pull(None)) == is_rattled

import esper
import pytest

from components.level import Road
from components.race import Blocker, Mistake, Tactics
from components.ride import Bike, Clock, Incidents, Penalty, Tyres
from components.world import the
from systems.common.best_line import best_line
from systems.common.grooves import BEST, RIGHT_EDGE, grooves_of
from systems.step.racecraft import RideRivals, planned_speed
from systems.step.traction import ShareGrip
from tests.systems.racing import add_rival, controls_of, part, race, roll, stage_race
from tests.systems.staging import per_step, road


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


def controls_with(distance=100, across=0.0, speed=20, on=None, strayed=0.0, **tactics):
    stage_race(on)
    rival = add_rival(distance, across, speed)
    esper.add_component(rival, Tactics(**tactics))
    part(rival, Penalty).strayed = strayed
    RideRivals().process()
    return controls_of(rival)


def test_they_keep_to_the_top_speed_that_their_tactics_set():
    assert controls_with(top_speed=per_step(10)).brake > 0 == controls_with().brake


def test_one_who_must_wait_holds_the_brake():
    controls = controls_with(speed=0, top_speed=0.0)
    assert (controls.throttle, controls.brake) == (0, 1)


@pytest.mark.parametrize(
    ("strayed", "detour", "asks"), [(20, 0, False), (30, 0, True), (30, 2, False), (310, 2, True)]
)
def test_one_who_is_lost_asks_to_be_put_back_but_a_detour_may_be_long(strayed, detour, asks):
    assert controls_with(strayed=strayed, detour=detour).put_back == asks


BEND = road((260, 120, 25), (200,), width=8)


def fastest_without_braking(**given):
    return next(speed for speed in range(20, 0, -1) if not controls_with(speed=speed, **given).brake)


def test_between_two_grooves_they_go_no_faster_than_the_new_one_allows():
    def speed(groove, leaving):
        tactics = Tactics(groove, leaving)
        return planned_speed(Bike(), grooves, grooves[groove].fix(BEND.route.centre(285), 285), tactics, 999)

    stage_race(BEND)
    grooves = grooves_of(BEND, 0.8)
    assert (
        speed(RIGHT_EDGE, BEST) == speed(RIGHT_EDGE, RIGHT_EDGE) < speed(BEST, RIGHT_EDGE) < speed(BEST, BEST)
    )


def test_in_a_bend_one_who_has_run_wide_slows_to_get_back():
    wide, tight = (fastest_without_braking(distance=286, across=across, on=BEND) for across in (-3.5, 3.9))
    assert wide < tight


def test_in_a_bend_they_leave_more_room_to_stop():
    def brakes(distance, across):
        blocker = Blocker(BEND.route.path_at(distance) + 19, 0.0, 600)
        return controls_with(distance, across, 14, BEND, blocker=blocker).brake > 0

    assert brakes(286, 3) and not brakes(100, -3)


def test_they_brake_for_what_is_in_their_way_with_grip_to_spare():
    stage_race()
    rival = add_rival(100, speed=30)
    part(rival, Tactics).blocker = blocker = Blocker(220, 0.0, the(Clock).step)
    loads = []
    for _ in range(260):
        roll(RideRivals(), ShareGrip())
        loads.append(part(rival, Tyres).load)
    assert part(rival, Bike).distance == pytest.approx(blocker.path, abs=0.5)
    assert 0.5 < sorted(loads)[-40] < 0.7

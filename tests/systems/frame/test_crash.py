import esper
import pytest
from pytest import approx

from components.frame import Moment, View
from components.ride import Clock, Incident, Incidents, Penalty
from components.shown_bike import Crash
from systems.common.riders import of_followed
from systems.frame.crash import FollowCrash
from tests.systems.staging import other_bike, ride_to, stage


def shown(step, incidents, held_until=145, speed=0.0, effects=True):
    penalty = Penalty(Incident.CRASH, 100, held_until=held_until)
    stage(View(effects=effects), Clock(step), Moment(step), penalty, incidents)
    ride_to(50, speed=speed)
    FollowCrash().process()
    return of_followed(Crash)


@pytest.mark.parametrize(("step", "blackout"), [(100, 0), (136, 0), (142, 2 / 3), (145, 1)])
def test_a_crash_is_shown_and_then_fades_out(step, blackout):
    assert shown(step, Incidents(crash_step=100, free_at=145)) == Crash(step - 100, 1, approx(blackout))


@pytest.mark.parametrize(("step", "blackout"), [(146, 1), (152, 0.5), (158, 0)])
@pytest.mark.parametrize(
    "incidents",
    [Incidents(crash_step=100, put_back_step=146), Incidents(crash_step=100, free_at=145)],
    ids=["put back", "release 1's replay"],
)
def test_the_picture_fades_in_again(incidents, step, blackout):
    assert shown(step, incidents) == Crash(None, 0, blackout)


def test_a_put_back_with_no_crash_fades_in():
    assert shown(503, Incidents(put_back_step=500), held_until=0) == Crash(None, 0, 0.75)


def test_a_ride_does_not_start_dark():
    assert shown(0, Incidents(), held_until=0) == Crash()


def test_a_bump_leaves_the_view_alone():
    assert shown(105, Incidents(crash_step=100, free_at=130), held_until=98) == Crash()


@pytest.mark.parametrize(("speed", "age"), [(0, 15), (0.1, None)])
def test_after_a_short_hold_it_is_shown_only_until_the_bike_gets_away(speed, age):
    assert shown(115, Incidents(crash_step=100, free_at=130), held_until=110, speed=speed).age == age


def test_the_plain_view_shows_none_of_it():
    assert shown(144, Incidents(crash_step=100, free_at=145), effects=False) == Crash()


def test_another_bikes_crash_is_its_own_and_shows_even_in_the_plain_view():
    stage(Clock(110), Moment(110))
    other_bike(50, 0, 0, Penalty(Incident.CRASH, 100, held_until=145), Incidents(crash_step=100, free_at=145))
    FollowCrash().process()
    assert [crash.age for _, crash in esper.get_component(Crash)] == [None, 10]


def test_a_crash_that_was_shown_is_gone_after_a_seek():
    stage(View(effects=True), Crash(3, 1, 0.5))
    FollowCrash().process()
    assert of_followed(Crash) == Crash()

import pytest

from components.level import Road
from components.race import Racer
from components.ride import LastStep, Timing
from components.world import the
from systems.step.race_timing import TimeRace
from systems.step.timing import TimeLaps
from tests.systems.racing import add_rival, part, roll, stage_race
from tests.systems.staging import ring, road


def test_two_that_finish_in_one_step_are_told_apart():
    player, rival = stage_race(road((200,), width=8), at=198.3, speed=30), add_rival(198.8, 2, speed=30)
    roll(TimeLaps(), TimeRace(), steps=2)
    assert [part(each, Racer).finished_at for each in (player, rival)] == pytest.approx([601.7, 601.2])


def test_a_loop_is_raced_for_its_laps():
    player = stage_race(ring(), laps=2)
    for laps, is_home in (1, False), (2, True):
        part(player, Timing).laps = laps
        TimeRace().process()
        assert (part(player, Racer).finished_at is not None) == is_home


def test_it_keeps_only_the_seconds_that_a_gap_can_need():
    stage_race(speed=30)
    rival = add_rival(100, speed=30)
    roll(TimeRace(), steps=300)
    assert part(rival, Racer).distances == pytest.approx([280, 310, 340, 370, 400])


def test_a_finish_is_timed_by_the_last_speed_and_only_once():
    player = stage_race(ring(), speed=15)
    TimeRace().process()
    part(player, Timing).laps, part(player, LastStep).distance = 1, the(Road).route.length - 0.25
    TimeRace().process()
    roll(TimeRace(), steps=3)
    assert part(player, Racer).finished_at == pytest.approx(599.5)


def test_it_notes_when_each_last_moved():
    player, rival = stage_race(), add_rival(100, speed=30)
    roll(TimeRace(), steps=5)
    assert [part(each, Racer).moved_at for each in (player, rival)] == [0, 605]

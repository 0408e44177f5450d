import pytest

from components.race import Blocker, Mistake, Tactics
from components.ride import Clock
from components.world import the
from systems.step.mistakes import MakeMistakes
from tests.systems.racing import add_rival, controls_of, part, stage_race


def ten_minutes(errors, throttle=0.0, brake=0.0, speed=30, blocker=None):
    stage_race()
    rival, made = add_rival(100, speed=speed, errors=errors), set()
    part(rival, Tactics).blocker = blocker
    controls_of(rival).throttle, controls_of(rival).brake = throttle, brake
    for the(Clock).step in range(0, 18_000, 10):
        MakeMistakes().process()
        if (tactics := part(rival, Tactics)).mistake:
            made.add((tactics.mistake_step, tactics.mistake))
    return [mistake for _, mistake in made]


@pytest.mark.parametrize(
    ("levers", "mistake"), [((1, 0), Mistake.MISSED_GEAR), ((0, 1), Mistake.LATE_BRAKING)]
)
def test_a_mistake_suits_what_they_are_doing(levers, mistake):
    assert set(ten_minutes(1, *levers)) == {mistake}


def test_a_nervous_rider_makes_more():
    assert len(ten_minutes(3, 1)) > len(ten_minutes(1, 1)) > len(ten_minutes(0, 1)) == 0


@pytest.mark.parametrize(
    "case", [{"throttle": 1, "speed": 8}, {"brake": 1, "blocker": Blocker(120, 0, 0)}, {}], ids=str
)
def test_none_is_made_at_a_crawl_in_braking_for_an_obstacle_or_while_coasting(case):
    assert ten_minutes(50, **case) == []


def test_even_the_worst_rider_has_five_seconds_between_two():
    assert 100 < len(ten_minutes(1000, 1)) <= 120

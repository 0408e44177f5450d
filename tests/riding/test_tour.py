"""The shipped tour. tests/benchmarks/tour.py plays the whole of it."""

from functools import cache

import pytest

from game.api import open_event, tour_events
from game.assignments.assignment import assignment_on
from game.assignments.doubts import doubts_of
from game.assignments.lessons import Lesson
from game.level.loading import load_level
from game.level.roster import require_grid
from game.tour.loading import shipped_tour
from tests.riding.photographers import TEARAWAY
from tests.riding.tourists import visit

TOUR = shipped_tour()
level_at = cache(load_level)


@pytest.mark.parametrize("event", TOUR.events, ids=lambda event: event.id)
def test_nothing_speaks_against_an_event_with_the_shortest_lens(event):
    level, conditions = level_at(event.path), event.conditions(TOUR.lens_at(event.stars).zoom)
    require_grid(level, conditions.race)
    if conditions.assignment:
        assert list(doubts_of(assignment_on(level, conditions.assignment))) == []


def test_each_lesson_is_taught_once_and_in_order():
    assert [each["lesson"] for each in tour_events() if each["lesson"]] == [*Lesson]


def test_the_first_event_gives_three_stars_within_a_minute():
    result = visit("giraffes")
    assert result.stars == 3
    assert result.seconds < 60


def test_the_second_is_lost_by_arriving_at_full_speed():
    assert visit("zebras").stars == 3
    assert visit("zebras", TEARAWAY).cause == "bolted"


def test_a_race_that_the_autopilot_finishes_earns_nothing():
    with open_event("press-cup") as ride:
        ride.seek(30 * 160)
        assert next(each for each in ride.standings() if each["is_player"])["finished"]
        assert ride.stars == 0


def test_an_event_is_opened_only_by_its_id_and_with_enough_stars():
    with pytest.raises(ValueError, match='did you mean "wolves"'):
        open_event("wolfes")
    with pytest.raises(ValueError, match="opens at 30 stars"):
        open_event("wolves", 29)

import math

import pytest

from components.values.lens import RESTING_FOCAL
from game.level.build.hours import sun_for
from game.level.build.sky import sun_path
from game.level.schema.assignments import AssignmentSpec
from game.level.schema.surroundings import SunSpec


def heights(latitude=45, date="12-21", **keys):
    sun = sun_for(AssignmentSpec(subject="cow", **keys), sun_path(SunSpec(latitude=latitude, date=date)), 900)
    return [math.degrees(math.atan(sun.place(step)[1] / RESTING_FOCAL)) for step in (0, 900)]


@pytest.mark.parametrize(("latitude", "date"), [(0, "03-21"), (-40, "06-21"), (69, "12-21"), (69, "06-21")])
def test_the_sun_runs_to_the_light_that_is_named_even_where_that_date_has_none(latitude, date):
    assert heights(latitude, date) == pytest.approx([12, -3.8])
    assert heights(latitude, date, light="sunrise") == pytest.approx([-6.5, 5])
    assert max(heights(latitude, date, light="night")) < -8
    assert 5 < (noon := heights(latitude, date, light="noon"))[0] < noon[1]


def test_for_a_silhouette_it_stays_up():
    assert heights(wants=["silhouette"])[1] > 0


def test_an_author_can_give_the_hours():
    assert heights(0, "03-21", time="17:00", until="19:00") == pytest.approx([15, -15], abs=0.01)

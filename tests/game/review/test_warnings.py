import math
import re

import esper
import pytest

from components.scenery import Sprite
from components.values.sun import SunPath
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.review.warnings import review, sunset_step

STRAIGHT = "[[segment]]\nlength = 150\n"


@pytest.mark.parametrize(
    ("text", "line", "warning"),
    [
        (STRAIGHT + 'scenery = [{ kind = "cow", along = 50, across = 1.9 }]', 4, "a cow stands on the road"),
        (STRAIGHT + 'scenery = [{ kind = "cow", along = 50, across = 900 }]', 4, "this cow is never seen"),
        (
            STRAIGHT + 'scenery = [{ kind = "cow", along = 200, across = 9, every = 5 }]',
            4,
            "this places nothing",
        ),
        (STRAIGHT + 'encounter = { kind = "cat", along = 400 }', 4, "the cat never plays"),
        (STRAIGHT + 'encounter = { kind = "cat", along = 0 }', 4, "the cat never plays"),
        (
            STRAIGHT + 'scenery = [{ kind = "pond", along = 50, across = -5 }]',
            4,
            "this pond reaches the road",
        ),
        (
            "truck.lead = 500\nloop = true\n" + (STRAIGHT + "turn = 180\nradius = 30\n") * 2,
            2,
            "a lead of 500 m laps",
        ),
        ("truck.lead = 500\n" + STRAIGHT, 2, "the truck is never in view"),
        (
            STRAIGHT + "turn = 270\nradius = 20\n" + STRAIGHT,
            6,
            "the road crosses itself: segment 1 runs over segment 0",
        ),
    ],
)
def test_a_surprise_gets_one_warning_at_its_line(level_from, text, line, warning):
    (found,), _ = review(level_from(text))
    assert (found.line, found.is_warning) == (line, True)
    assert found.message.startswith(warning)


def test_a_flower_that_the_road_runs_on_over_gets_no_warning(level_from, ride_of):
    text = STRAIGHT + 'scenery = [{ kind = "flowers", along = 154, across = 0.5 }]'
    ride = ride_of(text)
    with ride.world():
        assert [esper.component_for_entity(each, Sprite).opacity for each in ride.placements] == [0]
    assert review(level_from(text))[0] == []


def test_a_very_long_route_is_ridden_in_part_unless_all_is_asked_for(level_from, monkeypatch):
    monkeypatch.setattr("game.review.observations.STRETCH_METRES", 100)
    level = level_from('[[segment]]\nlength = 400\nscenery = [{ kind = "duck", along = 390, across = 900 }]')
    (in_part, summary), (in_all, _) = review(level), review(level, whole=True)
    assert re.search(r"rode only the first 1\d\d m, .* --all rides the rest", summary)
    assert (len(in_part), len(in_all)) == (0, 1)


def test_clouds_that_rain_hides_are_no_fault(level_3):
    level = level_3(f'include = ["sky"]\nweather.rain = 0.3\n{STRAIGHT}use = ["clouds"]')
    assert review(level)[0] == []


def test_a_sun_that_stays_up_has_no_sunset():
    assert sunset_step(SunPath()) == 4048
    assert sunset_step(SunPath(latitude=math.radians(-80))) is None


@pytest.mark.parametrize("name", shipped_levels())
def test_a_shipped_level_checks_clean(name):
    assert review(load_level(name))[0] == []


def test_a_view_that_holds_more_than_a_frame_draws_gets_a_warning(level_from, monkeypatch):
    monkeypatch.setattr("game.review.observations.MAX_DRAWN", 100)

    def warnings(count):
        trees = f'{{ kind = "birch", along = 90, across = 5, scatter = {count} }}'
        return review(
            level_from(f'{STRAIGHT}scenery = [{{ kind = "cow", along = 60, across = 5 }},\n{trees}]')
        )[0]

    assert warnings(99) == []
    (found,) = warnings(300)
    assert found.line == 5
    assert found.message.startswith(
        "the view at 0 m holds 301 things, and a frame draws only the largest 100"
    )

import math
import random

import numpy as np
import pytest
import shapely

from components.values.spaces import pairs
from game.level.build.areas import builder as areas
from game.level.loading import road_of
from game.level.parse.contents import parse_level
from game.level.parse.problems import BadFileError

STRAIGHT = "[[segment]]\nlength = 300\n"
HAIRPIN = "[[segment]]\nlength = 200\nturn = 180\nradius = 20\n{0}\n[[segment]]\nlength = 200\n{1}\n"


def area(points, cover="wood", more=""):
    return f'[[area]]\ncover = "{cover}"\npoints = {points}\n{more}\n'


def square(west, south, size=100):
    return [[west, south], [west + size, south], [west + size, south + size], [west, south + size]]


@pytest.fixture
def laid(tmp_path):
    """A level's road and its areas."""

    def lay(text):
        (tmp_path / "a.toml").write_text(f"format = 3\n{text}", encoding="utf-8")
        parsed = parse_level(tmp_path / "a.toml")
        return (road := road_of(parsed)), areas.areas_of(parsed, road)

    return lay


def cover_at(found, east, north):
    covers = [each.cover for each in found if shapely.contains_xy(each.outline, north, east)]
    assert len(covers) <= 1
    return covers[0] if covers else None


@pytest.mark.parametrize(
    ("points", "size"),
    [
        (square(20, 0), 10_000),
        (square(20, 0)[::-1], 10_000),
        ([*square(20, 0), [20, 0]], 10_000),
        (square(20, 0) * 2, 10_000),
        ([[20, 0], [120, 100], [120, 0], [20, 100]], 5000),
        ([[20, 0], [120, 0], [220, 0], [120, 0], [120, 100]], 5000),
    ],
)
def test_a_messy_outline_encloses_what_it_goes_round(laid, points, size):
    _, found = laid(STRAIGHT + area(points))
    assert all(each.outline.is_valid for each in found)
    assert sum(each.outline.area for each in found) == pytest.approx(size)


@pytest.mark.parametrize("points", [[[9, 0], [9, 5], [9, 50]], [[9, 9]] * 3, square(9, 9, 0.1)])
def test_an_outline_with_no_area_is_refused_at_its_line(errors_in, points):
    (error,) = errors_in(f"format = 3\n{STRAIGHT}{area(points)}")
    assert error.startswith("a.toml:6:1: these points enclose no area")


def test_a_later_area_covers_an_earlier_one_and_what_is_beside_the_road(laid):
    _, found = laid(f'{STRAIGHT}beside = "meadow"\n{area(square(20, 0))}{area(square(50, 30, 20), "water")}')
    assert [cover_at(found, east, 40) for east in (10, 30, 60, 90, 121, 130)] == [
        *("meadow", "wood", "water", "wood", "meadow", None)
    ]


def test_no_area_covers_the_road_but_over_a_tunnel_and_under_a_bridge(laid):
    ways = "".join(
        f'[[segment]]\nlength = 110\nway = "{way}"\n' for way in ("open", "tunnel", "open", "bridge")
    )
    _, found = laid(ways + area(square(-250, -30, 500)))
    assert [cover_at(found, 1.9, north) for north in (55, 165, 275, 385)] == [None, "wood", None, "wood"]
    assert cover_at(found, 2.01, 55) == "wood"


def test_an_area_keeps_as_far_from_the_road_as_it_says(laid):
    _, found = laid(STRAIGHT + area(square(0, 100), "sand") + area(square(-50, 100), "wood", "near = 20"))
    assert [cover_at(found, east, 150) for east in (-23, -21, 21, 23)] == ["wood", None, "sand", "wood"]


def test_a_strip_keeps_its_side_and_its_distances_round_a_curve(laid):
    beside = 'beside = { cover = "wood", side = "left", near = 10, far = 50 }\n'
    road, (wood,) = laid(f"[[segment]]\nlength = 100\nturn = 90\nradius = 80\n{beside}{STRAIGHT}{beside}")
    for across, is_wood in ((-11, False), (-13, True), (-51, True), (-53, False), (20, False)):
        spots = [(0, along, across) for along in range(5, 225, 5)] + [(1, 0, across), (1, 290, across)]
        assert set(shapely.contains_xy(wood.outline, pairs(road.route.places(spots)))) == {is_wood}


def test_a_strip_stops_half_way_to_another_stretch_of_road(laid):
    _, found = laid(HAIRPIN.format('beside = "sand"', ""))
    assert [cover_at(found, east, 100) for east in (-100, 15, 30, 60)] == ["sand", "sand", None, None]


@pytest.mark.parametrize("seed", range(6))
def test_strips_of_any_road_fill_its_sides_and_do_not_overlap(laid, seed):
    chance, text = random.Random(seed), ""
    for _ in range(8):
        bend = f"radius = {chance.uniform(15, 90)}\n" if chance.random() < 0.7 else ""
        cover = chance.choice(("wood", "meadow", "rock"))
        text += f"[[segment]]\nlength = {chance.uniform(30, 150)}\nturn = {chance.uniform(-80, 80)}\n{bend}"
        text += f'beside = {{ cover = "{cover}", far = 60 }}\n'
    road, found = laid(text)
    covered = shapely.union_all([each.outline for each in found])
    assert covered.area == pytest.approx(sum(each.outline.area for each in found))
    line = shapely.linestrings(pairs(road.paving.centre_line))
    ends = shapely.multipoints(pairs(road.paving.centre_line[[0, -1]])).buffer(65)
    assert (line.buffer(55) - line.buffer(3) - ends - covered).area < 15  # of 70,000: scraps inside corners
    assert (covered & line.buffer(1.8, cap_style="flat")).area < 0.01


def test_rows_run_along_a_field_unless_it_says_otherwise(laid):
    field = [[20, 0], [220, 200], [200, 220], [0.1, 20]]
    assert laid(STRAIGHT + area(field, "field"))[1][-1].bearing == pytest.approx(math.pi / 4, abs=0.013)
    assert laid(STRAIGHT + area(field, "field", "rows = -30"))[1][-1].bearing == pytest.approx(
        2.618, abs=0.013
    )


def test_several_crops_make_a_patchwork_that_fills_the_outline(laid):
    _, found = laid(STRAIGHT + area(square(20, 0, 500), "field", 'crop = ["wheat", "vines", "plough"]'))
    assert {each.crop for each in found} == {"wheat", "vines", "plough"}
    assert len(found) > 20
    assert sum(each.outline.area for each in found) == pytest.approx(250_000, abs=5)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (area(square(9, 9), "wood", 'crop = "vines"'), 'crop is a key of cover = "field"'),
        ('beside = { cover = "wood", near = 200 }', "far is 120, and has to be more than near"),
        (area(square(9, 9, 90_000), "field", 'crop = ["wheat", "maize"]'), "20,000 areas at the most"),
        (area(np.random.default_rng(1).integers(0, 9999, (3000, 2)).tolist()), "100,000 times at the most"),
        ("".join(area(square(-n, -n, 2 * n)) for n in range(1, 800)), "300,000 pairs of areas"),
        (area(square(-1e6, -1e6, 2e6)) * 3, "20,000 km long in all"),
    ],
    ids=range(6),
)
def test_what_makes_no_sense_or_passes_a_limit_is_refused(errors_in, text, error):
    assert error in errors_in(f"format = 3\n{STRAIGHT}{text}")[0]


def test_a_width_makes_the_points_a_line(laid):
    _, found = laid(STRAIGHT + area([[10, 50], [110, 50], [110, 150]], "gravel", "width = 4"))
    assert sum(each.outline.area for each in found) == pytest.approx(800)
    assert [cover_at(found, *place) for place in ((60, 51.9), (60, 52.1), (90, 70))] == ["gravel", None, None]


def test_an_earlier_area_shows_through_a_hole(laid):
    lake = area(square(20, 0), "water", f"holes = [{square(60, 40, 20)}]")
    _, found = laid(STRAIGHT + area(square(20, 0, 150)) + lake)
    assert [cover_at(found, east, 50) for east in (50, 70, 140)] == ["water", "wood", "wood"]


def test_a_levels_own_areas_cover_those_that_it_includes(laid, tmp_path):
    (tmp_path / "place.toml").write_text("format = 3\n" + area(square(20, 0)))
    _, found = laid('include = "place.toml"\n' + STRAIGHT + area(square(70, 0), "sand"))
    assert [cover_at(found, east, 50) for east in (50, 100)] == ["wood", "sand"]


@pytest.mark.parametrize("table", ['[[area]]\ncover = "wood"', "[[building]]\nheight = 9"])
def test_a_fault_in_an_included_outline_is_shown_in_its_own_file(level_3, tmp_path, table):
    (tmp_path / "place.toml").write_text(f"format = 3\n{table}\npoints = [[20, 0], [20, 9], [20, 18]]\n")
    with pytest.raises(BadFileError, match=r"place\.toml:4:1: .*enclose no area"):
        level_3('include = "place.toml"\n' + STRAIGHT)

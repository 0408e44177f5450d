import numpy as np
import pytest
import shapely

from components.ride import Handling
from components.values.spaces import pairs
from game.api import open_ride
from game.level.build.buildings import builder as buildings
from game.level.parse.problems import BadFileError
from game.level.placement import places_of
from tests.game.cover.buildings.test_builder import BOX, OUTLINES, ROAD, building

LAKE = '[[area]]\ncover = "water"\npoints = [[20, 50], [90, 50], [90, 150], [20, 150]]\n'


def refusal(level_3, text):
    with pytest.raises(BadFileError) as caught:
        level_3(text)
    (problem,) = caught.value.problems
    return f"format = 3\n{text}".splitlines()[problem.line - 1], problem.message


def test_points_are_east_and_north(level_3):
    assert level_3(ROAD + building(BOX)).buildings[0].outline.bounds == (100, 10, 114, 18)


@pytest.mark.parametrize(
    "points", [BOX[::-1], [*BOX, BOX[0]], [BOX[0], *BOX], [*BOX[2:], BOX[0], [4, 0], BOX[1]]]
)
def test_the_way_it_is_written_changes_neither_it_nor_the_ride_key(level_3, points):
    plain, other = (level_3(ROAD + building(each)) for each in (BOX, points))
    assert other.buildings[0].outline.equals(plain.buildings[0].outline)
    assert other.ride_key(Handling.CLASSIC) == plain.ride_key(Handling.CLASSIC)


def test_an_outline_that_crosses_itself_is_a_building_for_each_loop(level_3):
    assert [each.outline.area for each in level_3(ROAD + building(OUTLINES["bow tie"])).buildings] == [49, 49]


def test_it_is_cut_back_from_the_road_and_from_water(level_3):
    level = level_3(ROAD + LAKE + building([[-12, 0], [30, 0], [30, 10], [-12, 10]], east=0))
    assert sorted(each.outline.bounds[1::2] for each in level.buildings) == [(-12, -3), (3, 19.5)]


def test_it_can_stand_over_a_tunnel_and_stop_no_one_there(level_3, tmp_path):
    level = level_3(f'{ROAD}{ROAD}way = "tunnel"\n{ROAD}' + building(BOX, east=-4, north=440))
    assert level.buildings[0].outline.area == 8 * 14
    assert level.land.solids.bottoms.min() > 4


@pytest.mark.parametrize(
    ("before", "points", "east", "message"),
    [
        ("", [[0, 0], [5, 5], [9, 9]], 10, "enclose no area"),
        ("", [[0, 0], [0, 0], [0, 0]], 10, "enclose no area"),
        ("", [[0, 0], [4, 0], [4, 9], [0, 9]], -2, "is on the road"),
        (LAKE, BOX, 40, "is in water"),
        ("right = -60\n[land]\nwater = -2\n", BOX, 60, "is in the sea"),
        ("", [[0, 0], [600, 0], [0, 9]], 10, "500 m across"),
        ("", np.random.default_rng(1).integers(0, 90, (101, 2)), 10, "100 points at the most"),
    ],
)
def test_one_that_cannot_be_built_is_refused_at_its_line(level_3, before, points, east, message):
    bad = building(points, east=east)
    line, said = refusal(level_3, ROAD + before + building(BOX, east=-30) + bad)
    assert message in said
    assert line == bad.splitlines()[1]


@pytest.mark.parametrize(("limit", "most"), [("MAX_WALL", 1200), ("MAX_TANGLED", 9)])
def test_a_limit_on_them_all_names_the_one_that_passes_it(level_3, monkeypatch, limit, most):
    monkeypatch.setattr(buildings, limit, most)
    tables = [building(OUTLINES["bow tie"], north=north) for north in (20, 40, 60, 80)]
    line, said = refusal(level_3, ROAD + "".join(tables))
    assert f"{most:,}" in said
    assert line == tables[2].splitlines()[1]


def test_the_ride_key_covers_where_it_is_and_not_how_it_looks(level_3):
    def keys(*tables):
        return set(level_3(ROAD + "".join(tables)).accepted_keys(Handling.CLASSIC))

    plain = keys(building(BOX))
    assert keys(building(BOX, 'style = "brick"\ncolor = "red"\nroof = "flat"')) == plain
    for other in keys(), keys(building(BOX, east=10.5)), keys(building(BOX), building(BOX, north=200)):
        assert not other & plain


def test_a_bike_stops_at_its_wall(level_3, tmp_path):
    level_3(ROAD + building([[0, 0], [90, 0], [90, 90], [0, 90]], east=6, north=0))
    with open_ride(tmp_path / "level.toml") as ride:
        easts = [ride.drive(steer=0.3 * (ride.row["heading"] < 40), throttle=0.5)["east"] for _ in range(300)]
    assert 5.5 < max(easts) < 6


def test_scattered_things_keep_out_of_it_unless_told_otherwise(level_3):
    def inside(more):
        strewn = (
            f'scenery = [{{ kind = "bush", across = 8, scatter = {{ count = 600, spread = 12 }}{more} }}]\n'
        )
        level = level_3(ROAD + strewn + building(BOX))
        assert len(level.placements) > 500
        return shapely.contains_xy(
            level.buildings[0].outline, pairs(places_of(level.placements, level.road.route))
        ).sum()

    assert inside("") == 0 < inside(", keep_clear = false")

"""Awkward parts of the Earth, each with a seeded lie of the land."""

import numpy as np
import pytest
import shapely

from game.support.errors import UserError
from game.tools.check import check_file
from game.tracks.importer import import_level
from game.tracks.options import ImportOptions
from game.tracks.place.plane import TangentPlane
from tests.game.tracks.place.worlds import World, box, line, metres_from
from tests.game.tracks.tiles.made import HILLS, Service

pytestmark = pytest.mark.usefixtures("short_sight")
ALPS = 46.5 + 9j
STEPS = np.arange(0, 1500, 15)


def hills(seed, base, relief):
    dice = np.random.default_rng(seed)
    waves = np.exp(1j * dice.uniform(0, 7, 5)) / dice.uniform(250, 700, 5)
    phases = dice.uniform(0, 7, 5)
    return lambda places: (
        base + relief / 5 * sum(np.sin((places * w).real + p) for w, p in zip(waves, phases, strict=True))
    )


def winding(seed):
    dice = np.random.default_rng(seed)
    return STEPS + 1j * dice.uniform(20, 45) * np.sin(STEPS / dice.uniform(80, 130))


def spots(seed, middle, reach, count=40):
    return middle + np.random.default_rng(seed).uniform(-reach, reach, (count, 2)) @ (1, 1j)


def coast(seed, floor):
    """The sea is to the east of 120 m."""
    land = hills(seed, 0, 20)
    return lambda p: np.where(p.imag > 120, floor(p.imag - 120), (120 - p.imag) * (0.08 + land(p) / 400))


@pytest.mark.parametrize(
    ("seed", "floor", "is_mapped"),
    [
        (1, lambda out: -0.2 * out, False),
        (2, lambda out: 0 * out, False),
        (3, lambda out: np.nan * out, False),
        (4, lambda out: -30 - out / 9, True),
    ],
    ids=["with its floor", "level", "with no tiles", "on a map"],
)
def test_the_sea_lies_level_below_a_coast_road(tmp_path, seed, floor, is_mapped):
    layers = {"water": [(box(10_150j, 20_000, 20_000), {"class": "ocean"})]} if is_mapped else None
    place = World(tmp_path, 43.7 + 7.4j, coast(seed, floor), layers).imported(winding(seed))
    at_sea, inland = spots(seed, 700 + 1800j, 1500), spots(seed, 700 - 900j, 800)
    assert set(place.covers(at_sea)) == {"water"}
    assert (place.elevations(at_sea) == 0).all()
    assert "water" not in place.covers(inland)
    assert place.elevations(spots(seed, 700 + 120j, 150, 200)).min() >= 0
    assert place.heights.min() > 0.5
    assert "terrain has no data" not in place.told


@pytest.mark.parametrize(
    ("seed", "base", "relief", "layers"), [(1, -4, 2, None), (2, -380, 30, None), (3, -60, 20, {"water": []})]
)
def test_land_below_sea_level_stays_dry(tmp_path, seed, base, relief, layers):
    height = hills(seed, base, relief)
    place, round_about = (
        World(tmp_path, 52.5 + 5.5j, height, layers).imported(winding(seed)),
        spots(seed, 700, 1500),
    )
    assert "water" not in place.covers(round_about)
    assert np.median(np.abs(place.elevations(round_about) - height(round_about))) < 2
    assert place.heights.max() < 0


def test_a_basin_below_sea_level_stays_dry_beside_a_road_above_it(tmp_path):
    world = World(tmp_path, 36.2 - 116.8j, lambda p: (np.abs(p - 700 - 1500j) / 10 - 90).clip(max=200))
    place = world.imported(winding(5))
    assert place.elevations(700 + 1500j) < -70
    assert "water" not in place.covers(spots(5, 700 + 1500j, 700))


@pytest.mark.parametrize("origin", [30.3 + 28.5j, 42.9 + 89.2j], ids=["Qattara", "Turpan"])
def test_so_does_one_that_reaches_out_of_sight(tmp_path, origin):
    height, below = coast(1, lambda out: -0.05 * out), spots(1, 700 + 1800j, 1500)
    place = World(tmp_path, origin, height).imported(winding(1))
    assert "water" not in place.covers(below)
    assert np.median(np.abs(place.elevations(below) - height(below))) < 2


@pytest.mark.parametrize("floor", [-0.2, np.nan], ids=["with its floor", "with no tiles"])
def test_the_caspian_has_a_level_of_its_own(tmp_path, floor):
    height, at_sea = coast(1, lambda out: floor * out), spots(1, 700 + 1800j, 1500)
    place = World(tmp_path, 40.3 + 49.8j, lambda p: height(p) - 28).imported(winding(1))
    assert set(place.covers(at_sea)) == {"water"}
    assert (place.elevations(at_sea) == -28).all()
    assert "water" not in place.covers(spots(1, 700 - 200j, 100))


@pytest.mark.parametrize(
    ("seed", "origin"), [(1, -16.8 + 179.995j), (2, 66 - 179.99j), (3, 78.2 + 15.6j), (4, 84 - 40j)]
)
def test_the_date_line_and_the_far_north_keep_all_in_its_place(tmp_path, seed, origin):
    height, way = hills(seed, 300, 90), np.sign(origin.imag) * 1j
    track, house, wood = winding(seed) * way, (1400 + 70j) * way, (900 - 500j) * way
    layers = {
        "transportation": [(line(track), {"class": "secondary"})],
        "building": [(box(house, 12, 12), {})],
        "landcover": [(box(wood, 500, 500), {"class": "wood"})],
    }
    place, round_about = World(tmp_path, origin, height, layers).imported(track), spots(seed, 700 * way, 1800)
    assert np.median(np.abs(place.elevations(round_about) - height(round_about))) < 3
    assert place.covers([house, wood]) == ["building", "wood"]
    assert shapely.hausdorff_distance(line(place.line), line(track)) < 3
    assert np.degrees(place.level.sun.latitude) == pytest.approx(origin.real, abs=0.06)
    assert place.steepest <= 0.18


@pytest.mark.parametrize(("seed", "comes_home"), [(1, True), (2, False)])
def test_a_road_that_returns_along_itself_has_one_height_and_no_house_on_it(tmp_path, seed, comes_home):
    out, dice = winding(seed), np.random.default_rng(seed)
    houses = [(box(out[n] + side * 14j, 10, 8), {}) for n in range(10, 30, 3) for side in (-1, 1)]
    roads = [(line(out[:51]), {}), (line(out[50:61]), {"brunnel": "tunnel"}), (line(out[60:]), {})]
    layers = {
        "transportation": [(shape, keys | {"class": "tertiary"}) for shape, keys in roads],
        "building": houses,
    }
    back = out[-2 : None if comes_home else 20 : -1]
    track = np.append(out, back + 3j + dice.normal(0, 0.7, len(back)))
    place = World(tmp_path, ALPS, hills(seed, 900, 120), layers).imported(track)
    assert place.road.route.loop == comes_home
    assert len(place.road.ways.tunnels) == 2
    assert len(place.level.buildings) == len(houses)
    assert (
        min(each.outline.distance(line(place.road.paving.centre_line)) for each in place.level.buildings)
        > 3.9
    )
    heights = place.road.profile.heights(place.road.paving.sections[2])
    is_out = np.arange(len(heights)) < place.line.real.argmax()
    there, home = (
        np.interp(
            np.arange(400, 1400), *np.array(sorted(zip(place.line.real[own], heights[own], strict=True))).T
        )
        for own in (is_out, ~is_out)
    )
    assert np.abs(there - home).max() < 1.5
    assert place.steepest <= 0.18
    assert check_file(str(place.path), whole=True)[:-1] == []


@pytest.mark.parametrize("has_heights", [True, False])
def test_where_the_data_ends_the_land_goes_on_with_no_pit_or_cliff(tmp_path, has_heights):
    height, track = hills(6, 1200, 60), winding(6)
    world = World(tmp_path, ALPS, lambda p: np.where(p.real < 800, height(p), np.nan))
    place = world.imported(track, height(track) + 45 if has_heights else None)
    assert "The terrain has no data from 0.8 to 1.5 km" in place.told
    assert place.elevations(spots(6, 2000, 2000, 150)).min() > 1130
    assert np.abs(np.diff(place.elevations(np.arange(500, 1200, 20) + 600j))).max() < 8
    assert abs(place.heights[-1] - height(track[-1])) < (6 if has_heights else 70)


def test_with_no_data_at_all_the_road_has_the_tracks_heights(tmp_path):
    world = World(tmp_path, ALPS, lambda p: np.nan * p.real)
    place = world.imported(winding(7), 2000 + STEPS / 20)
    assert "The terrain has no data for this road" in place.told
    assert place.heights[[0, -1]] == pytest.approx((2000, 2074), abs=4)
    assert place.elevations(spots(7, 700, 2500)).min() > 1990


def test_with_no_map_a_lake_is_level_and_woods_go_by_slope_and_tree_line(tmp_path):
    def height(p):
        """A valley with a lake, between a gentle side and a mountain."""
        gentle = np.maximum(np.abs(p - 700 - 700j) - 450, 0) * 0.04
        return 1000 + gentle + np.maximum(-p.imag - 300, 0) * 0.55

    place = World(tmp_path, ALPS, height).imported(winding(8))
    lake = spots(8, 700 + 700j, 250)
    assert set(place.covers(lake)) == {"water"}
    assert set(place.elevations(lake)) == {1000}
    assert set(place.covers(spots(8, 700 - 1000j, 300))) == {"wood"}
    assert "wood" not in place.covers(spots(8, 700 - 3200j, 300))
    assert place.covers(spots(8, 700 + 2200j, 500)).count("wood") < 15


def test_a_level_plain_is_no_lake(tmp_path):
    place = World(tmp_path, ALPS, lambda p: 200 + np.floor(p.real / 1500)).imported(winding(9))
    assert "water" not in place.covers(spots(9, 700, 3000, 100))


def test_the_plane_is_the_tangent_one_far_from_its_origin():
    for origin in ALPS, 70 + 179.5j, -33 - 71j:
        places = origin + spots(0, 0, 1.5)
        assert (
            np.abs(
                TangentPlane(origin).flattened(places) - metres_from(origin, places.real, places.imag)
            ).max()
            < 0.01
        )


@pytest.mark.parametrize(
    ("origin", "length", "message"),
    [(ALPS, 201_000, "can have 200 km; --from and --to"), (85.2 + 0j, 900, "beyond 85°")],
)
def test_what_cannot_be_built_is_refused_before_any_request(tmp_path, origin, length, message):
    source = World(tmp_path, ALPS, lambda p: 0 * p.real)
    source.origin = origin
    with Service(HILLS) as service, pytest.raises(UserError, match=message):
        options = ImportOptions(terrain=service.json)
        import_level(
            source.write_track(np.linspace(0, length, 500)), tmp_path / "a.toml", options, lambda _: None
        )
    assert service.requests == []

"""One valley with everything in it, and a track that is some metres off its map."""

import numpy as np
import pytest
from shapely import affinity

from components.values.surface import GRAVEL
from components.values.ways import Way
from game.api import open_ride
from game.level.pack.packer import write_pack
from game.level.parse.contents import parse_level
from game.tools.check import check_file
from tests.game.tracks.place.worlds import World, box, line, point

NORTHS = np.arange(0, 4001, 20)
PEAK, LAKE, ISLAND = 17_000 + 900j, 2500 + 300j, 2500 + 420j
NAME = 'Au "x"\n[[segment]]'


def road(norths):
    return norths + 40j * np.sin(norths / 210)


def way(start, end, name="primary", aside=0, **keys):
    return line(road(np.arange(start, end + 1, 10)) + 1j * aside), {"class": name, **keys}


def height(p):
    floor = 700 + 0.02 * p.real.clip(0, 2000) + 0.2 * (np.abs(p.imag) - 700).clip(0, 1500)
    spur = 60 * np.exp(-(((p.real - 1650) / 90) ** 2))
    basin = (np.abs(p.real - 2500) < 200) & (np.abs(p.imag - 300) < 450)
    return np.where(basin, 728, floor + spur) + (2600 - 0.9 * np.abs(p - PEAK)).clip(0)


HOUSES = [road(north) + side * 1j for north in range(300, 700, 30) for side in (-9.5, 9.5, 40)]
LAYERS = {
    "transportation": [
        way(0, 1500),
        way(1500, 1800, brunnel="tunnel"),
        way(1800, 2280),
        way(2280, 2720, brunnel="bridge"),
        way(2720, 3300),
        way(3300, 4000, "track", surface="unpaved"),
        way(900, 1200, "trunk", 22, brunnel="tunnel"),
        (line([800 - 200j, 800 + 200j]), {"class": "motorway", "brunnel": "bridge"}),
        (line([road(3000), 3000 - 300j]), {"class": "minor"}),
    ],
    "building": [
        *((box(each, 12, 8), {"render_height": 5}) for each in HOUSES),
        (box(500 - 70j, 14, 32), {}),
    ],
    "poi": [(point(500 - 70j), {"class": "place_of_worship", "subclass": "christian"})],
    "landuse": [(box(500, 460, 260), {"class": "residential"})],
    "landcover": [
        (box(1500 - 900j, 1500, 1200) - box(1500 - 800j, 300, 300), {"class": "wood"}),
        (box(3200 + 400j, 400, 400), {"class": "farmland"}),
        (box(1000, 300, 300), {"class": "grass", "subclass": "meadow"}),
        (box(PEAK, 4000, 4000), {"class": "ice"}),
    ],
    "water": [(box(LAKE, 400, 900) - box(ISLAND, 120, 120), {"class": "lake"})],
    "waterway": [(line([3100 + 30j, 3100 + 150j]), {"class": "river"})],
    "place": [
        (point(500 + 60j), {"class": "village", "name": NAME}),
        (point(1j), {"class": "town", "name": 7}),
    ],
    "mountain_peak": [(point(road(2050)), {"class": "saddle", "name": "Joch", "ele": 740})],
}


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    world = World(tmp_path_factory.mktemp("valley"), 47 + 11j, height, LAYERS, 20_000)
    drift = 7j + 2 * np.sin(NORTHS / 300) * 1j
    return world.imported(road(NORTHS) + drift, height(road(NORTHS)) + 80)


def test_the_road_is_the_maps_to_its_very_end_and_at_the_terrains_height(valley):
    assert np.abs(valley.line.imag - road(valley.line.real).imag)[valley.line.real > 100].max() < 2.5
    assert valley.line[-1] == pytest.approx(road(4000), abs=3)
    assert valley.heights[[0, 1000, -1]] == pytest.approx((700, 720, 740), abs=3)


def test_it_has_only_the_tunnel_and_the_bridge_that_it_takes_and_runs_straight_through_them(valley):
    ways = valley.road.ways
    assert np.array([*ways.tunnels, *ways.bridges]) / 1.009 == pytest.approx(
        np.array([(1500, 1800), (2280, 2720)]), abs=15
    )
    assert np.ptp(np.diff(valley.heights[ways.along(valley.along) == Way.TUNNEL])) < 0.02
    assert valley.heights[ways.along(valley.along) == Way.BRIDGE].min() > 735
    assert valley.steepest < 0.08


def test_its_class_gives_its_width_and_surface(valley):
    assert valley.road.route.half_widths.along(np.array((1000.0, 3800))).tolist() == [3.5, 1.75]
    assert valley.road.gravel_at(np.array((3280.0, 3380))).tolist() == [False, True]
    assert valley.road.surfaces[-1] == GRAVEL


def test_every_house_stands_on_its_outline_and_the_church_has_a_spire(valley):
    assert set(valley.covers(HOUSES)) == {"building"}
    kinds = {(each.style, each.roof) for each in valley.level.buildings}
    assert {("church", "gable"), ("church", "spire")} < kinds


def test_each_cover_is_where_the_map_has_it(valley):
    wanted = {
        1000 - 600j: "wood",
        1500 - 800j: None,
        3200 + 400j: "field",
        1000 + 90j: "meadow",
        500 + 110j: "town",
        LAKE: "water",
        ISLAND: None,
        3000 - 120j: "asphalt",
        3100 + 100j: "stream",
        PEAK: "snow",
    }
    assert valley.covers(list(wanted)) == list(wanted.values())
    assert valley.elevations([LAKE, LAKE + 100 + 350j]).tolist() == [728, 728]


def test_a_far_summit_keeps_its_place_and_its_height(valley):
    assert valley.level.skyline.ranges == ()
    assert valley.elevations(PEAK) == pytest.approx(height(np.array(PEAK)), abs=170)
    assert valley.elevations(PEAK + 3500j) < 1150


def test_a_maps_text_stays_text_and_there_are_animals_to_photograph(valley):
    entries = [entry for segment in parse_level(valley.path).level.segment for entry in segment.scenery]
    assert {entry.text for entry in entries} == {None, 'Au "x" [[segment]]', "Joch 740 m"}
    assert {entry.kind for entry in entries if entry.roam} & {"cow", "sheep", "deer"}


def test_it_passes_check_and_its_pack_rides_to_the_finish_alone(valley, tmp_path):
    assert check_file(str(valley.path))[:-1] == []
    write_pack(parse_level(valley.path), tmp_path / "valley.zip")
    with open_ride(tmp_path / "valley.zip") as ride:
        row = ride.seek(30_000)
    assert (row["finished"], row["incidents"]) == (True, 0)


def test_a_crowd_of_houses_at_every_angle_all_stand(short_sight, tmp_path):
    dice, middles = (
        np.random.default_rng(0),
        (np.arange(0, 500, 25)[:, None] + 1j * np.arange(70, 190, 25)).ravel(),
    )
    houses = [
        (affinity.rotate(box(each, *dice.uniform(6, 16, 2)), dice.uniform(0, 90)), {}) for each in middles
    ]
    crowded = np.append(np.arange(0, 12, 0.5), NORTHS[1:30])  # as a receiver has them at the start
    place = World(tmp_path, 47 + 11j, height, {"building": houses}).imported(road(crowded))
    assert set(place.covers(middles)) == {"building"}
    assert place.line[-1] == pytest.approx(road(crowded[-1]), abs=1.5)


def test_a_width_that_is_given_beats_the_maps_even_if_it_is_the_usual_one(tmp_path):
    world = World(tmp_path, 47 + 11j, height, {"transportation": [way(0, 1000)]})
    assert world.imported(road(NORTHS[:40]), width=6).road.route.half_widths.most == 3

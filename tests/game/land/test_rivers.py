"""Rivers run clear, and rides go as they did when shards of land dammed them.

Release 2 wrote the replay in samples/release-2-river, and the figures pinned beside it. The rider crosses a
shard and falls in the water. That release also gave the hash and the ride key here.
"""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx

from components.frame import Moment
from components.ride import Bike, Footing, Handling, Hazard, Replayed
from components.values.terrain import Material
from game.land.outlines import inside_any
from game.land.plan import river_course
from game.level.build.land import rivers_of
from game.level.loading import load_level
from game.level.parse.contents import parse_level
from game.timeline.replay import open_replay
from game.tools.reports import survey, trace_row
from systems.common.scenery_index import SceneryIndex
from tests.game.land.oracle import Drawn, land_fault
from tests.riding.players import keys
from tests.riding.staging import stand

SAMPLES = Path(__file__).parents[2] / "samples" / "release-2-river"
PINNED = json.loads((SAMPLES / "river.pinned.json").read_text(encoding="utf-8"))
ON_A_SHARD = 450  # a step of the replay


def crossing(river, segment="", land=""):
    return f"{land}\n[[segment]]\nlength = 700\n{segment}\nriver = {{ {river} }}\n"


@pytest.fixture(scope="module")
def level():
    return load_level(SAMPLES / "river.toml")


@pytest.fixture
def replayed(ride_of, level):
    replay = open_replay(SAMPLES / "river.replay.json", level)
    ride = ride_of(level, handling=Handling.SPORT, conditions=replay.conditions)
    ride.restart(replay.controls)
    return ride


def midstream(level):
    """Places all over the middle half of the river's width, but for its ends, where it narrows."""
    (river,) = rivers_of(parse_level(level.path).level, level.road)
    course, offsets = river_course(river, level.road, 0)
    course = course[np.abs(offsets) < 120]
    sideways = 1j * np.gradient(course) / np.abs(np.gradient(course))
    return (course[:, None] + sideways[:, None] * np.linspace(-0.25, 0.25, 9) * river.width).ravel()


def dry_count(terrain, places):
    numbers, _, materials = Drawn(terrain).over(places)
    return len(places) - len(np.unique(numbers[materials == Material.WATER]))


@pytest.mark.parametrize(
    "text",
    [
        crossing("along = 300, width = 150, depth = 45, length = 1400", land="land.relief = 40"),
        crossing("along = 433, width = 200, depth = 2, length = 2000"),
        crossing("along = 350, width = 70, depth = 10, length = 900", "climb = 40\nleft = 40\nright = -40"),
        crossing("along = 620, width = 90, depth = 6, length = 1200", "turn = 40\nradius = 300"),
    ],
)
def test_a_wide_river_runs_clear_under_its_bridge(ride_of, text):
    ride = ride_of(text)
    terrain, places = ride.level.land.terrain, midstream(ride.level)
    assert dry_count(terrain.ridden, places) > 0
    assert dry_count(terrain, places) == 0
    assert land_fault(ride) is None


def test_land_that_dams_no_river_is_built_once(level_from):
    terrain = level_from(crossing("along = 300")).land.terrain
    assert terrain.ridden is terrain


def test_the_land_that_is_ridden_is_that_of_release_2(level):
    places = np.ascontiguousarray(level.land.terrain.ridden.vertices["place"], "<i4").reshape(-1, 9)
    in_order = places[np.lexsort(places.T)]  # chunks have them in whatever order is best to draw
    assert hashlib.sha256(in_order.tobytes()).hexdigest()[:16] == "3787bfe4dc1de00d"


def test_a_replay_that_crosses_a_shard_rides_as_it_did_among_the_same_herds(replayed):
    for pinned in PINNED["trace"]:
        replayed.seek(pinned["step"])
        row = trace_row(replayed)
        assert {field: row[field] for field in pinned} == approx(pinned, abs=1e-5)
    animals = [(row["east"], row["north"]) for row in survey(replayed) if row["kind"] in ("gazelle", "zebra")]
    assert np.array(animals) == approx(np.array(PINNED["animals"]), abs=0.011)


def test_herds_walk_and_things_are_hit_on_the_land_that_is_ridden(replayed, level):
    terrain = level.land.terrain
    assert level.habitat.terrain() is terrain.bare
    with replayed.world():
        index = replayed.the(SceneryIndex)
        drawn, ridden = index.near(200, 150), index.ridden_near(200, 150)
    assert np.abs(ridden["ground"] - drawn["ground"]).max() > 0.5
    assert ridden["ground"] == approx(terrain.bare.surface(ridden["place"], 1e3).heights, abs=1e-3)


def test_the_same_things_keep_clear_of_a_wide_river_so_the_ride_key_stays(level_from):
    scatter = "until = 450, scatter = { count = 400, spread = 120 }"
    rocks = f'scenery = [{{ kind = "rock", along = 200, across = 9, {scatter} }}]'
    text = crossing(
        "along = 333, width = 200, depth = 2, length = 2000", rocks, "keep_clear = true\nland.water = -30"
    )
    assert level_from(text).ride_key(Handling.SPORT) == "811576ce4bb3c83c"


def test_a_player_is_put_back_from_the_water_that_is_drawn(replayed):
    replayed.seek(ON_A_SHARD)
    assert replayed.the(Footing).hazard is Hazard.WATER and not replayed.the(Bike).on_route
    replayed.step(keys(throttle=1))
    replayed.step(keys(throttle=1))
    assert replayed.the(Bike).on_road


def test_a_bike_keeps_its_height_at_the_edge_of_a_shard_as_at_any_edge(ride_of):
    ride = ride_of(crossing("along = 300, width = 150, depth = 45, length = 1400"))
    places = midstream(ride.level)
    heights, slopes, _ = ride.level.land.terrain.ridden.surface(places, -1e3)
    steepest = np.abs(slopes * (np.abs(places.imag) > 20)).argmax()
    stand(ride, places[steepest].real, places[steepest].imag)
    footing = ride.the(Footing)
    footing.elevation, footing.hazard, footing.hazard_step = (was := heights[steepest] + 3), Hazard.WATER, 0
    ride.step(Replayed())
    assert (footing.hazard, footing.elevation) == (Hazard.EDGE, was)


def test_a_bike_on_a_shard_is_drawn_on_the_water(replayed, level):
    replayed.seek(ON_A_SHARD)
    replayed.frame()
    water = level.land.terrain.surface(np.array([replayed.the(Bike).place]), 1e3).heights[0]
    assert replayed.the(Moment).elevation == approx(water, abs=0.01)
    assert replayed.the(Footing).elevation > water + 0.05


def test_a_place_is_tried_only_against_the_outlines_near_it(monkeypatch):
    """Each of these diagonal rivers has most of the others in its bounding box."""
    starts = 200 * np.arange(30)
    outlines = [shapely.LineString([(start, 0), (start + 6000, 6000)]).buffer(10) for start in starts]
    places = (starts[:, None] + np.arange(0, 6000, 50) * (1 + 1j)).ravel()
    tried, intersects = [], shapely.intersects_xy
    monkeypatch.setattr(
        shapely, "intersects_xy", lambda shape, xy: tried.append(len(xy)) or intersects(shape, xy)
    )
    assert inside_any(places, outlines, 0.0).all()
    assert inside_any(places + 15, outlines, 1.0).all()
    assert not inside_any(places + 16, outlines, 1.0).any()
    assert sum(tried) < 3 * 2 * len(places)

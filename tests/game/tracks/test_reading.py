import json

import pytest
from pytest import approx

from game.support.errors import UserError
from tests.game.tracks.samples import BEAN, WIGGLE, gpx, length, points, positions, track

LINE = {"type": "LineString", "coordinates": positions(WIGGLE)}
HALVES = [positions(WIGGLE[:150]), positions(WIGGLE[149:])]


def feature(geometry):
    return {"type": "Feature", "properties": None, "geometry": geometry}


def collection(*geometries):
    return {"type": "FeatureCollection", "features": [feature(geometry) for geometry in geometries]}


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(gpx(f"<rte>{points(WIGGLE, 'rtept')}</rte>"), id="a route"),
        pytest.param(
            gpx(track(), track([], WIGGLE[:100], WIGGLE[100:]), "<rte/>"), id="pieces and empty ones"
        ),
        pytest.param(gpx(track(WIGGLE.repeat(3))), id="repeated points"),
        pytest.param(gpx(track(WIGGLE)).encode("utf-16"), id="UTF-16"),
        pytest.param(gpx(track(WIGGLE)).encode("utf-8-sig"), id="a byte order mark"),
        pytest.param(gpx(track(WIGGLE)).replace("<ele>5", "<ele>high"), id="an odd elevation"),
        pytest.param(gpx(track(WIGGLE, east=180)), id="over the date line"),
    ],
)
def test_any_gpx_of_a_line_gives_its_road(imported, text):
    assert imported(text)[0].road.route.length == approx(length(WIGGLE), rel=0.01)


@pytest.mark.parametrize(
    "node",
    [
        LINE,
        feature(LINE),
        LINE | {"type": "linestring "},
        collection(None, {"type": "Point", "coordinates": [7, 45]}, LINE),
        {"type": "LineString", "coordinates": [[*position, 300] for position in positions(WIGGLE)]},
        {"type": "MultiLineString", "coordinates": HALVES},
        collection(*({"type": "LineString", "coordinates": half} for half in (HALVES[0], HALVES[1][::-1]))),
    ],
)
def test_any_geojson_of_a_line_gives_its_road(imported, node):
    assert imported(json.dumps(node), "a.geojson")[0].road.route.length == approx(length(WIGGLE), rel=0.01)


def test_a_polygon_is_a_circuit_of_its_outline(imported):
    polygon = {"type": "Polygon", "coordinates": [positions(BEAN), positions(BEAN / 9)]}
    route = imported(json.dumps(polygon), "a.json")[0].road.route
    assert (route.loop, route.length) == (True, approx(length(BEAN), rel=0.01))


def test_it_takes_the_longest_track_and_says_how_to_pick_another(imported):
    text = gpx(track(WIGGLE[:50], name="Short"), track(WIGGLE, name="Long"))
    level, told = imported(text)
    assert (level.name, imported(text, track=1)[0].name) == ("Long", "Short")
    assert "Took track 2 of 2" in told
    assert '--track 1: "Short"' in told


def test_a_tracks_name_stays_text(imported):
    name = 'a" \\ \n[truck]\n# &lt;b&gt; \x9b'
    level, told = imported(gpx(track(WIGGLE, name=name)))
    assert (level.name, level.chase) == ('a" \\ [truck] # <b>', None)
    assert "\x9b" not in told


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.gpx", "", "empty"),
        ("a.gpx", gpx(points([0, 100], "wpt")), "only waypoints"),
        ("a.gpx", gpx(track([5, 5, 5])), "no line in it"),
        ("a.gpx", gpx(track([0, 3])), "goes only 3.0 m"),
        ("a.gpx", gpx(track(WIGGLE))[:900], "not XML"),
        ("a.gpx", gpx(track([0, 99])).replace("45.", "45,"), "on line 2, a point"),
        ("a.gpx", '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx/>', "entities"),
        ("a.gpx", "<kml/>", "not GPX"),
        ("a.json", '{"type": "Point", "coordinates": [7, 45]}', "no line in it"),
        ("a.json", '{"type": "LineString", "coordinates": [[5e5, 4e6], [6e5, 4e6]]}', "have to be degrees"),
        ("a.json", '{"type": "LineString", "coordinates": [[0, 1], [90, 1]]}', "the limit is 5,000 km"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.kml", "<kml/>", "GPX or GeoJSON"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_with_no_road_in_it_is_refused_with_the_cause(imported, tmp_path, name, text, cause):
    with pytest.raises(UserError, match=f"{name}: .*{cause}"):
        imported(text, name)
    assert not (tmp_path / "out.toml").exists()


def test_too_many_points_are_refused(imported, monkeypatch):
    monkeypatch.setattr("game.tracks.track.MAX_POINTS", 299)
    with pytest.raises(UserError, match="more than 299 points"):
        imported(gpx(track(WIGGLE)))

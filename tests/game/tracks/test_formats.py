import gzip

import numpy as np
import pytest
from pytest import approx

from game.support.errors import UserError
from game.tracks.reading import read_tracks
from tests.game.tracks.formats import fit, geojson, kml, kml_track, kmz, tcx, zipped
from tests.game.tracks.samples import WIGGLE, along, fixes, length, recorded

RIDE = fixes(WIGGLE, 300 + along(WIGGLE) / 20, np.arange(len(WIGGLE)))
WRITERS = {
    "gpx": lambda ride, _: recorded(ride, waypoints=[("Summit", WIGGLE[150])]).encode(),
    "fit": fit,
    "tcx": tcx,
    "kml": kml_track,
    "kmz": kmz,
    "geojson": geojson,
}


@pytest.mark.parametrize("gzipped", [False, True])
@pytest.mark.parametrize("suffix", WRITERS)
def test_every_format_gives_the_road_its_heights_its_pace_and_its_signs(imported, suffix, gzipped):
    data, name = WRITERS[suffix](RIDE, RIDE[150]), f"Ride.{suffix.upper()}"
    level, _ = imported(gzip.compress(data), f"{name}.gz") if gzipped else imported(data, name)
    assert (level.name, level.road.route.length) == ("Ride", approx(length(WIGGLE), rel=0.01))
    assert (level.road.elevation, sum(level.road.climbs)) == approx((300, length(WIGGLE) / 20), abs=1)
    assert sum(level.seconds) == approx(299, abs=1)
    assert 'text = "Summit"' in level.path.read_text(encoding="utf-8")


def test_a_tcx_activity_is_read(imported):
    assert imported(tcx(RIDE), "a.tcx")[0].road.route.length == approx(length(WIGGLE), rel=0.01)


@pytest.mark.parametrize(("mode", "elevation"), [("absolute", 300), ("relativeToGround", 0)])
def test_a_kml_path_has_heights_unless_they_are_above_the_ground(imported, mode, elevation):
    coordinates = "\n".join(f"{lon}, {lat},{height}" for lat, lon, height, _ in RIDE)
    path = f"<altitudeMode>{mode}</altitudeMode><coordinates>{coordinates}</coordinates>"
    level, _ = imported(kml(f"<name>Lane</name><LineString>{path}</LineString>"), "a.kml")
    assert (level.name, level.road.elevation) == ("Lane", approx(elevation, abs=1))


def test_a_fit_file_that_is_cut_short_is_read_as_far_as_it_goes(imported):
    level, told = imported(fit(RIDE)[: -100 * 15 - 5], "a.fit")
    assert level.road.route.length == approx(length(WIGGLE[:199]), rel=0.01)
    assert "cut short" in told


def test_a_fit_file_with_a_changed_byte_is_reported(imported):
    data = bytearray(fit(RIDE))
    data[-4] ^= 1
    assert "checksum is wrong" in imported(bytes(data), "a.fit")[1]


@pytest.mark.parametrize(
    ("name", "pack"), [("a.gpx.gz", gzip.compress), ("a.kmz", lambda data: zipped({"doc.kml": data}))]
)
def test_a_small_file_that_unpacks_past_the_limit_is_refused(imported, monkeypatch, name, pack):
    monkeypatch.setattr("game.tracks.reading.MAX_MEGABYTES", 1)
    with pytest.raises(UserError, match="unpacks to more than 1 MB"):
        imported(pack(b" " * 2**21), name)


@pytest.mark.parametrize("suffix", ["gpx", "fit", "tcx"])
def test_reading_reports_its_progress_as_it_goes(tmp_path, suffix):
    path, shares = tmp_path / f"a.{suffix}", []
    line = np.arange(7000) * 5 + 0j
    path.write_bytes(WRITERS[suffix](fixes(line, 5, np.arange(len(line))), None))
    read_tracks(path, shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.5 < 0.9 < shares[-1] <= 1

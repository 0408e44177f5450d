"""Read a track file, and choose one of its lines."""

from collections.abc import Callable
from pathlib import Path

from game.support.errors import UserError
from game.support.files import read_bytes
from game.support.heap import in_bulk
from game.tracks.formats.archives import gunzipped, kml_in
from game.tracks.suffixes import SUFFIXES, is_gzipped, is_track, unpacked_name
from game.tracks.track import Advance, Recording, Track

MAX_MEGABYTES = 64
MAX_LISTED = 12


def _reader(suffix: str) -> Callable[[bytes, Advance], Recording]:
    match suffix:
        case ".gpx":
            from game.tracks.formats.gpx import read_gpx

            return read_gpx
        case ".fit":
            from game.tracks.formats.fit import read_fit

            return read_fit
        case ".tcx":
            from game.tracks.formats.tcx import read_tcx

            return read_tcx
        case ".kml" | ".kmz":
            from game.tracks.formats.kml import read_kml

            return read_kml
        case _:
            from game.tracks.formats.geojson import read_geojson

            return read_geojson


def read_tracks(path: Path, advance: Advance = lambda _: None) -> Recording:
    """It has at least one track. Raises a UserError with the cause, to go after the file's name."""
    data = read_bytes(path, MAX_MEGABYTES)
    if not is_track(path):
        raise UserError(f"a track's name ends in {', '.join(SUFFIXES)}, or one of those and then .gz")
    suffix = unpacked_name(path).suffix.lower()
    if is_gzipped(path):
        data = gunzipped(data, MAX_MEGABYTES)
    if data and suffix == ".kmz":
        data = kml_in(data, MAX_MEGABYTES)
    if not data.strip():
        raise UserError("the file is empty")
    read = _reader(suffix)
    with in_bulk():
        return read(data, advance)


def _listing(tracks: list[Track]) -> list[str]:
    longest = sorted(range(len(tracks)), key=lambda index: -tracks[index].length)[:MAX_LISTED]
    more = [f"  and {len(tracks) - MAX_LISTED:,} shorter"] if len(tracks) > MAX_LISTED else []
    return [f"  --track {index + 1}: {tracks[index]}" for index in sorted(longest)] + more


def choose(tracks: list[Track], number: int | None) -> tuple[Track, list[str]]:
    """The track of that number, counting from 1, or else the longest; and what to tell the user."""
    if number and number > len(tracks):
        raise UserError("\n".join([f"there is no track {number}; the choices are:", *_listing(tracks)]))
    if len(tracks) == 1:
        return tracks[0], [f"Took the only track: {tracks[0]}."]
    track = tracks[number - 1] if number else max(tracks, key=lambda track: track.length)
    taken = f"Took track {tracks.index(track) + 1} of {len(tracks):,}{'' if number else ', the longest'}"
    return track, [f"{taken}. To take another, use:", *_listing(tracks)]

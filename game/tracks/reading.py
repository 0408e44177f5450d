"""Read a track file, and choose one of its lines."""

from pathlib import Path

from game.support.errors import UserError
from game.support.files import read_bytes
from game.support.heap import in_bulk
from game.tracks.geojson import read_geojson
from game.tracks.gpx import read_gpx
from game.tracks.track import Track

MAX_MEGABYTES = 64
MAX_LISTED = 12
READERS = {".gpx": read_gpx, ".geojson": read_geojson, ".json": read_geojson}


def read_tracks(path: Path) -> list[Track]:
    """At least one. Raises a UserError that gives the cause, for the caller to put after the file's name."""
    data = read_bytes(path, MAX_MEGABYTES)
    if path.suffix.lower() not in READERS:
        raise UserError(f"a track is GPX or GeoJSON, and its name ends in {' or '.join(READERS)}")
    if not data.strip():
        raise UserError("the file is empty")
    with in_bulk():
        return READERS[path.suffix.lower()](data)


def _listing(tracks: list[Track]) -> list[str]:
    longest = sorted(range(len(tracks)), key=lambda index: -tracks[index].length)[:MAX_LISTED]
    more = [f"  and {len(tracks) - MAX_LISTED:,} shorter"] * (len(tracks) > MAX_LISTED)
    return [f"  --track {index + 1}: {tracks[index]}" for index in sorted(longest)] + more


def choose(tracks: list[Track], number: int | None) -> tuple[Track, list[str]]:
    """The track of that number, counting from 1, or else the longest; and what to tell the user."""
    if number and number > len(tracks):
        raise UserError("\n".join([f"there is no track {number}; the choices are:", *_listing(tracks)]))
    if len(tracks) == 1:
        return tracks[0], [f"Took the only track: {tracks[0]}."]
    track = tracks[number - 1] if number else max(tracks, key=lambda track: track.length)
    taken = f"Took track {tracks.index(track) + 1} of {len(tracks):,}{', the longest' * (not number)}"
    return track, [f"{taken}. To take another, use:", *_listing(tracks)]

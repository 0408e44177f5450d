"""Turn a track file into a level file, and the files that go beside it."""

import hashlib
import secrets
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import NamedTuple

from game.support.errors import UserError
from game.support.files import beside, require_output, write_text
from game.tracks.clean.excerpts import reversed_track, trimmed
from game.tracks.clean.private_ends import private_ends, private_note
from game.tracks.fit.survey import survey
from game.tracks.options import USUAL_WIDTH, ImportOptions
from game.tracks.read.choice import Line, choose
from game.tracks.read.suffixes import unpacked_name
from game.tracks.tiles.address import AWS_TERRAIN
from game.tracks.tiles.errors import TileError
from game.tracks.track import Advance, Track, Waypoint
from game.tracks.write.level_text import level_text
from game.tracks.write.privacy import level_name
from game.tracks.write.report import findings, summary
from game.tracks.write.signposts import signposts

Begin = Callable[[str], None]
"""Is called as each stage starts."""


class Imported(NamedTuple):
    text: str
    notes: list[str]
    """What to tell the user."""
    summary: str
    """A phrase that sums the road up."""
    files: dict[str, bytes]
    """By the names that the text gives them."""


class Excerpt(NamedTuple):
    """All of a track file that may reach the level."""

    track: Track
    waypoints: list[Waypoint]
    name: str
    notes: list[str]


def _refuse_overwrite(source: Path, out: Path, force: bool) -> None:
    require_output(out, [source])
    if out.exists() and not force:
        raise UserError(f"{out}: it already exists; choose another name, or add --force to overwrite it")


def _excerpt(line: Line, options: ImportOptions) -> Excerpt:
    (file, contents, track), start, end = line, options.from_km, options.to_km
    name, waypoints, notes = track.name or unpacked_name(file).stem, contents.waypoints, []
    ends = (
        private_ends(track, options.secret or secrets.token_bytes(), start, end) if options.is_real else None
    )
    if ends and ends.zones:
        notes.append(private_note(ends, track))
        track, _ = trimmed(track, ends.from_km or 0, ends.to_km)
        name, waypoints = "My road" if ends.tells(name) else name, ends.waypoints(waypoints)
    elif start or end is not None:
        track, note = trimmed(track, start or 0, end)
        notes.append(note)
    if options.reverse:
        track = reversed_track(track)
        notes.append("Turned it round, so that it runs from its end to its start.")
    return Excerpt(track, waypoints, name, notes)


def _invented(excerpt: Excerpt, options: ImportOptions, begin: Begin, advance: Advance) -> Imported:
    begin(f"[2/3] Fitting a road to {len(excerpt.track.fixes):,} points")
    road = survey(excerpt.track, options.width or USUAL_WIDTH, options.tolerance, options.loop, advance)
    begin("[3/3] Adding the scenery")
    signs, sign_notes = signposts(excerpt.waypoints, road)
    advance(0.3)
    name, name_notes = level_name(options.name, excerpt.name, road)
    notes = [*road.notes, *sign_notes, *name_notes, *findings(road, signs)]
    return Imported(level_text(name, road, signs, options.seed), notes, summary(road), {})


def _real(excerpt: Excerpt, options: ImportOptions, begin: Begin, advance: Advance) -> Imported:
    from game.tracks.place import builder  # its libraries would slow every other import
    from game.tracks.place.text import level_files
    from game.tracks.tiles.sources import open_sources

    builder.refuse_too_long(excerpt.track)
    begin("[2/3] Fetching the land")
    with open_sources(options.terrain or AWS_TERRAIN, options.map, options.cache, advance) as sources:
        site = builder.site_of(excerpt.track, sources, options, advance)
    begin("[3/3] Building the place")
    place = builder.place_at(site, excerpt.waypoints, options.seed, advance)
    road = place.road.survey
    name, name_notes = level_name(options.name, excerpt.name, road)
    text, files = level_files(name, place, sources.credit, options.seed)
    return Imported(text, [*road.notes, *place.notes, *name_notes, *findings(road, [])], summary(road), files)


def _named_for_contents(level: Imported) -> Imported:
    """Then a file can never take the place of a different one, which another level may use."""
    text, files = level.text, {}
    for name, data in level.files.items():
        unique = f"{PurePath(name).stem}-{hashlib.sha256(data).hexdigest()[:12]}{PurePath(name).suffix}"
        for key in "file", "include":
            text = text.replace(f'\n{key} = "{name}"', f'\n{key} = "{unique}"')
        files[unique] = data
    return level._replace(text=text, files=files)


def imported(source: Path, options: ImportOptions, begin: Begin, advance: Advance) -> Imported:
    """`advance` is called as each stage goes on. It, or `begin`, cancels the import by raising."""
    begin("[1/3] Reading the track")
    try:
        line, choice = choose(source, options.track, advance)
        excerpt = _excerpt(line, options)
        level = (_real if options.is_real else _invented)(excerpt, options, begin, advance)
    except TileError:
        raise
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    notes = [*line.contents.notes, *choice, *excerpt.notes, *level.notes]
    return _named_for_contents(level._replace(notes=notes))


def write_level(level: Imported, out: Path) -> None:
    """Whole or not at all."""
    with beside(out.parent, level.files):
        write_text(out, level.text)


def import_level(
    source: Path, out: Path, options: ImportOptions, begin: Begin, advance: Advance = lambda _: None
) -> list[str]:
    """Returns what to tell the user."""
    _refuse_overwrite(source, out, options.force)
    level = imported(source, options, begin, advance)
    _refuse_overwrite(source, out, options.force)  # fetching may have taken minutes
    write_level(level, out)
    with_files = f", with {' and '.join(level.files)} beside it" if level.files else ""
    return [*level.notes, f"Wrote {out}{with_files}: {level.summary}."]

"""Commands that go between a level and the map."""

import math
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import NO_MAP, LevelName, MapAddress, Real, TerrainAddress, require_suffix
from game.cli.progress import ProgressBar
from game.cli.rides import load_and_warn
from game.level.shipped import DEFAULT_LEVEL
from game.support.errors import UserError, plain
from game.support.file_types import stored_file
from game.support.progress import metered
from game.tracks.options import ImportOptions
from game.tracks.read.suffixes import is_track, unpacked_name
from game.tracks.tiles.address import AWS_TERRAIN, HOW_TO_GET_A_MAP, checked, label_of, notice


def draw_map(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .svg or .png file to write.")],
    level: LevelName = DEFAULT_LEVEL,
) -> None:
    """Draw the route from above."""
    from game.tools.maps.sheet import save_map

    require_suffix(out, ".svg", ".png")
    save_map(load_and_warn(level), out)


def _finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("it has to be a number")
    return value


def _say(*lines: str) -> None:
    for line in lines:
        print(plain(line, 900), file=sys.stderr, flush=True)


def _checked(source: str | None, flag: str) -> str | None:
    try:
        return None if source is None else checked(source)
    except UserError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


@contextmanager
def _with_sources(given: ImportOptions) -> Iterator[ImportOptions]:
    """Says who will see what, and remembers a map that was given if the import then works."""
    if not given.is_real:
        yield given
        return
    from game.profile.real_places import remember_map, remembered_map, with_profile

    terrain = _checked(given.terrain, "--terrain") or AWS_TERRAIN
    if given.map == NO_MAP:
        remember_map(None)
    chosen = None if given.map == NO_MAP else _checked(given.map, "--map") or remembered_map()
    _say(notice(terrain, chosen))
    if not chosen:
        _say(f"There is no map, so only the land's shape is real. {HOW_TO_GET_A_MAP} Give it with --map.")
    elif not given.map:
        _say(f"The map is the one given before, {label_of(chosen)}; --map {NO_MAP} forgets it.")
    yield with_profile(given._replace(real=True, terrain=terrain, map=chosen))
    if given.map and chosen:
        try:
            remember_map(chosen)
        except UserError as error:
            _say(f"The map was not remembered: {error}")


@contextmanager
def level_file(level: str, given: ImportOptions = ImportOptions()) -> Iterator[str]:
    """The level itself or, for a track, a level imported from it into a temporary folder."""
    source = Path(level)
    if not is_track(source):
        if given.is_real:
            raise typer.BadParameter("only a track takes it", param_hint="--real, --terrain or --map")
        yield level
        return
    from tempfile import TemporaryDirectory

    from game.support.giveaways import gives_away
    from game.tracks.importer import imported, write_level

    with _with_sources(given) as options, ProgressBar() as progress, metered(None):
        made = imported(source, options, progress.begin, progress.advance)
    stem = unpacked_name(source).stem
    name = f"{'track' if gives_away(stem) else stem}.toml"  # a saved copy, and a pack of that, take this name
    keep = shlex.join(("safari-ride", "import", source.as_posix(), "--out", name))
    keep += " --terrain SOURCE" if given.terrain else " --real" if given.is_real else ""  # it may hold a key
    _say(*made.notes, f"Imported {made.summary}.", f"To keep the level, or to change it: {keep}")
    with TemporaryDirectory(prefix="safari-ride-") as folder:
        write_level(made, path := Path(folder, name))
        yield str(path)


def import_track(
    source: Annotated[
        Path,
        typer.Argument(metavar="TRACK", help="A GPX, FIT, TCX, KML, KMZ or GeoJSON file, or a .gz or .zip."),
    ],
    out: Annotated[Path, typer.Option(metavar="LEVEL", help="The .toml file to write.")],
    track: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Which of the file's lines; the longest by default."),
    ] = None,
    loop: Annotated[
        bool | None, typer.Option("--loop/--no-loop", help="Make a circuit; by default, if its ends meet.")
    ] = None,
    width: Annotated[
        float | None,
        typer.Option(
            metavar="METRES",
            min=2,
            max=30,
            callback=_finite,
            help="The road's width; by default 6, or the map's.",
        ),
    ] = None,
    tolerance: Annotated[
        float,
        typer.Option(
            metavar="METRES", min=0.5, max=500, callback=_finite, help="More gives fewer, wider bends."
        ),
    ] = 3,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other scenery.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the level if it exists.")] = False,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The level's name; the track's by default.")
    ] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Ride it from its end to its start.")] = False,
    from_km: Annotated[
        float | None,
        typer.Option("--from", metavar="KM", min=0, callback=_finite, help="Start this far along the track."),
    ] = None,
    to_km: Annotated[
        float | None,
        typer.Option("--to", metavar="KM", min=0, callback=_finite, help="End this far along the track."),
    ] = None,
    real: Real = False,
    terrain: TerrainAddress = None,
    map: MapAddress = None,
) -> None:
    """Turn a GPS track into a level."""
    if out.name and not out.suffix:
        out = out.with_name(f"{out.name}.toml")
    require_suffix(out, ".toml")
    if to_km is not None and to_km <= (from_km or 0):
        raise typer.BadParameter(
            "it has to be more than --from; --reverse turns a track round", param_hint="--to"
        )
    if name is not None and not 0 < len(name.strip()) <= 200:
        raise typer.BadParameter("it has to have from 1 to 200 characters", param_hint="--name")
    if stored := stored_file(source):
        raise UserError(plain(f"{source}: this is not a track, but {stored}", 900))

    from game.tracks.importer import import_level

    given = ImportOptions(
        track, loop, width, tolerance, seed, force, name, reverse, from_km, to_km, real, terrain, map
    )
    with _with_sources(given) as options, ProgressBar() as progress, metered(None):
        told = import_level(source, out, options, progress.begin, progress.advance)
    _say(*told, f"Ride it: safari-ride play {shlex.quote(out.as_posix())}")

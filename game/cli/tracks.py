"""Commands that go between a level and the map."""

import math
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import LevelName, load_and_warn, require_suffix
from game.level.shipped import DEFAULT_LEVEL
from game.support.errors import plain


def draw_map(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .svg or .png file to write.")],
    level: LevelName = DEFAULT_LEVEL,
) -> None:
    """Draw the route from above."""
    from game.tools.maps.saving import save_map

    require_suffix(out, ".svg", ".png")
    save_map(load_and_warn(level), out)


def _finite(value: float) -> float:
    if math.isnan(value):
        raise typer.BadParameter("it has to be a number")
    return value


def import_track(
    source: Annotated[Path, typer.Argument(metavar="TRACK", help="A .gpx or .geojson file.")],
    out: Annotated[Path, typer.Option(metavar="LEVEL", help="The .toml file to write.")],
    track: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Which of the file's lines; the longest by default."),
    ] = None,
    loop: Annotated[
        bool | None, typer.Option("--loop/--no-loop", help="Make a circuit; by default, if its ends meet.")
    ] = None,
    width: Annotated[
        float, typer.Option(metavar="METRES", min=2, max=30, callback=_finite, help="The road's width.")
    ] = 6,
    tolerance: Annotated[
        float,
        typer.Option(
            metavar="METRES", min=0.5, max=500, callback=_finite, help="More gives fewer, wider bends."
        ),
    ] = 3,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other scenery.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the level if it exists.")] = False,
) -> None:
    """Turn a GPX or GeoJSON track into a level."""
    from game.tracks.importing import Wishes, import_level

    def say(line: str) -> None:
        print(plain(line, 900), file=sys.stderr, flush=True)

    if out.name and not out.suffix:
        out = out.with_name(f"{out.name}.toml")
    require_suffix(out, ".toml")
    for line in import_level(source, out, Wishes(track, loop, width, tolerance, seed, force), say):
        say(line)
    say(f"Ride it: safari-ride play {shlex.quote(out.as_posix())}")

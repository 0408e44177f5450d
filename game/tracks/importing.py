"""Turn a track file into a level file."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.support.errors import UserError
from game.support.files import require_writable, write_text
from game.tracks.reading import choose, read_tracks
from game.tracks.surveying import survey
from game.tracks.writing import level_text


class Wishes(NamedTuple):
    track: int | None
    loop: bool | None
    width: float
    tolerance: float
    seed: int
    force: bool


def _refuse_overwrite(source: Path, out: Path, force: bool) -> None:
    require_writable(out)
    if out.exists() and os.path.exists(source) and out.samefile(source):  # noqa: PTH110 (never raises)
        raise UserError(f"{out}: this is the track itself; give the level another name")
    if out.exists() and not force:
        raise UserError(f"{out}: it already exists; choose another name, or add --force to overwrite it")


def import_level(source: Path, out: Path, wishes: Wishes, begin: Callable[[str], None]) -> list[str]:
    """Returns what to tell the user. `begin` hears of each stage as it starts."""
    _refuse_overwrite(source, out, wishes.force)
    try:
        begin("[1/3] Reading the track")
        track, choice = choose(read_tracks(source), wishes.track)
        begin(f"[2/3] Fitting a road to {len(track.places):,} points")
        road = survey(track, wishes.width, wishes.tolerance, wishes.loop)
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    begin("[3/3] Dressing the road")
    write_text(out, level_text(track.name or source.stem, source.name, track, road, wishes.seed))
    route, count = road.route, len(road.route.segments)
    return [
        *choice,
        *road.notes,
        f"Wrote {out}: {'a circuit' if route.loop else 'a road'} of {route.length:,.0f} m in {count:,} "
        f"segment{'s' * (count > 1)}, within {road.stray:.1f} m of the track.",
    ]

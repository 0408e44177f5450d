"""From a level's name or path to a Level."""

import os
from pathlib import Path

from components.level import Chase, Look, Palette, Road
from components.scenery import Chased
from components.values.color import Color
from game.errors import plain, suggestion
from game.heap import in_bulk
from game.level.dressing import dress
from game.level.fields import tidy
from game.level.level import Level
from game.level.problems import BadFileError, Problem
from game.level.reading import Script, read_script
from game.level.shipped import shipped_levels
from game.level.sky import skyline, sun_path
from game.level.spot import Spot
from game.scenery.fixtures import truck


def find_level(name: str | Path) -> Path:
    """A path, or the bare name of a shipped level. A file of that name comes first."""
    path, shipped = Path(name), shipped_levels()
    if path.suffix or str(name) != path.name or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    if tidy(path.name) in shipped or os.path.isdir(path):  # noqa: PTH112
        return shipped.get(tidy(path.name), path)
    local = [own.name for own in Path().glob("*.toml") if own.stem == path.name]
    raise BadFileError(
        [
            Problem(
                path, 1, 1, f"there is no such file or shipped level{suggestion(path.name, local or shipped)}"
            )
        ]
    )


def _build(script: Script) -> Level:
    file = script.level
    road = Road(script.route)
    railed = [file.road.rails if segment.rail is None else segment.rail for segment in file.segment]
    spots, ponds = dress(script, road, railed)
    if file.truck:
        paint, source = Color.of(file.truck.color), script.source / "truck"
        spots.append(
            Spot(truck.truck(), source, 0, 0.0, 0.0, truck.HEIGHT, color=paint, behaviours=(Chased(),))
        )
    return Level(
        name=plain(file.name.strip() or script.source.document.path.stem),
        source=script.source,
        road=road,
        railed=railed,
        spots=spots,
        ponds=ponds,
        chase=Chase(file.truck.lead, file.truck.final_lead) if file.truck else None,
        sun=sun_path(file.sun),
        skyline=skyline(file.mountains),
        palette=Palette(**{name: Color.of(text) for name, text in file.colors}),
        look=Look(**dict(file.look)),
        warnings=sorted(set(script.warnings)),
        files=script.files,
    )


def load_level(name: str | Path) -> Level:
    """Raises a BadFileError that lists every error."""
    with in_bulk():
        script = read_script(find_level(name))
        try:
            return _build(script)
        except BadFileError as error:
            raise BadFileError(error.problems, script.files) from None

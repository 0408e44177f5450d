"""From a level's name or path to a Level."""

import math
import os
from pathlib import Path

from components.level import Chase, Look, Palette, Road
from components.scenery import Chased
from components.values.color import Color
from components.values.route import Route, Segment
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

LONGEST_ROUTE = 10_000_000.0
LOOP_GAP, LOOP_TWIST = 0.5, math.radians(1)  # what a loop's last strip of paving can take up
LEAST_TURN = 1e-6  # degrees; anything less is straight on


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


def _loop_fault(route: Route) -> str | None:
    if abs(route.gap) <= LOOP_GAP and abs(route.twist) <= LOOP_TWIST:
        return None
    ahead, right, twist = route.gap.real, route.gap.imag, math.degrees(route.twist)
    return (
        f"the loop does not close: the road ends {abs(route.gap):,.1f} m from its start "
        f"({abs(ahead):,.1f} m {'past' if ahead > 0 else 'short of'} it, and {abs(right):,.1f} m to its "
        f"{'right' if right > 0 else 'left'}), "
        f"heading {abs(twist):.1f}° too far {'right' if twist > 0 else 'left'}; "
        f"it has to be within {LOOP_GAP} m and {math.degrees(LOOP_TWIST):g}°"
    )


def _route(script: Script) -> Route:
    level = script.level
    segments = [
        Segment(s.length, math.radians(s.turn), s.radius or 0.0)
        if abs(s.turn) >= LEAST_TURN
        else Segment(s.length)
        for s in level.segment
    ]
    if (length := sum(segment.span for segment in segments)) > LONGEST_ROUTE:
        message = (
            f"the route is {length / 1000:,.0f} km long, and the limit is {LONGEST_ROUTE / 1000:,.0f} km"
        )
        raise BadFileError([script.source.document.whole(message)])
    route = Route(segments, level.road.width, math.radians(level.bearing), level.loop)
    if level.loop and (fault := _loop_fault(route)):
        raise BadFileError([(script.source / "loop").error(fault)])
    if route.segments[-1] != segments[-1]:
        source = script.source / "segment" / (len(segments) - 1) / "turn"
        script.warnings.append(
            source.warning("the last segment has no road to turn into, so this corner is left out")
        )
    return route


def _build(script: Script) -> Level:
    file = script.level
    road = Road(_route(script))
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

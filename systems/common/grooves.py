"""The lines that rivals choose between: the best, and the quickest within each strip of the road."""

import numpy as np

from components.level import Road
from components.values.groove import Groove
from components.values.racing_line import ByPath, RacingLine
from systems.common.best_line import best_line, gates_of, line_through, plan_line
from systems.common.forces import PULL
from systems.common.plans import planned_once

BEST, LEFT, RIGHT, MIDDLE, LEFT_EDGE, RIGHT_EDGE = range(6)
CORNERING = 0.95  # of the grip; the rest is for holding the line
APART = 0.6  # metres from the centre line to each half's strip: room for a bike or a car in the other
EDGE_MARGIN = 0.45  # metres from an edge's strip to the grass
THINNEST = 0.16  # metres across a strip
ACCELERATION = 0.55 * PULL  # about what the engine gives, from one bend to the next


@planned_once
def _lines(road: Road) -> list[RacingLine]:
    paths, gates = gates_of(road)
    half_widths = road.route.half_widths.along(paths)
    reach, edge = gates.most, half_widths - EDGE_MARGIN
    half, middle = np.minimum(APART, reach - THINNEST), np.full(len(paths), THINNEST / 2)
    rim = edge - np.maximum(THINNEST, (half_widths - 2) / 4)
    strips = (-reach, -half), (half, reach), (-middle, middle), (-edge, -rim), (rim, edge)
    others = (line_through(paths, gates._replace(least=a, most=b), road.route.loop) for a, b in strips)
    return [best_line(road), *others]


def _groove(road: Road, line: RacingLine, braking: float) -> Groove:
    limit = plan_line(road, line, CORNERING, braking)
    gains = 2 * ACCELERATION * np.append(0, line.lengths.cumsum())
    speeds = np.sqrt(np.minimum.accumulate(limit.values**2 - gains) + gains)
    elapsed = np.append(0, (2 * line.lengths / (speeds[:-1] + speeds[1:])).cumsum())
    return Groove(line, limit, ByPath(line.paths, speeds, line.loop), ByPath(line.paths, elapsed, line.loop))


@planned_once
def _by_braking(_: Road) -> dict[float, list[Groove]]:
    return {}


def grooves_of(road: Road, braking: float) -> list[Groove]:
    """By number, for one who brakes with that share of the grip. Each is kept, so ask for only a few."""
    kept = _by_braking(road)
    if braking not in kept:
        kept[braking] = [_groove(road, line, braking) for line in _lines(road)]
    return kept[braking]

"""The quickest line along a road, and how fast it can be ridden. Speeds are metres a step."""

import math

import numpy as np

from components.level import Road
from components.values.numbers import TOP_SPEED
from components.values.racing_line import ByPath, RacingLine
from components.values.spaces import Floats
from systems.common.forces import GRAVITY
from systems.common.line_search import Gates, quickest_offsets
from systems.common.plans import planned_once
from systems.common.sport_pace import LEAST_BRAKING, reach_of, sight_limits

SPACING, TURNING = 4.0, math.radians(10)  # there is a gate for each of these along the road
FEWEST_GATES = 8
ON_THE_LIMIT = 0.95, 0.78  # the shares of the grip with which platinum's rider corners and brakes


def gates_of(road: Road) -> tuple[Floats, Gates]:
    """Across the paving, so they fan out round a corner. A loop's last is its first again."""
    left, right, paths = road.paving.sections
    turned = np.append(0, np.abs(np.diff(np.unwrap(np.angle(right - left)))).cumsum())
    counts = paths / SPACING + turned / TURNING
    chosen = np.interp(np.linspace(0, counts[-1], max(math.ceil(counts[-1]), FEWEST_GATES)), counts, paths)
    left, right = np.interp(chosen, paths, left), np.interp(chosen, paths, right)
    half_widths = road.route.half_widths.along(chosen)
    reaches = np.array(list(map(reach_of, half_widths.tolist())))
    return chosen, Gates((left + right) / 2, (right - left) / (2 * half_widths), -reaches, reaches)


def line_through(paths: Floats, gates: Gates, loop: bool) -> RacingLine:
    """The quickest."""
    if loop:
        offsets = quickest_offsets(Gates(*(each[:-1] for each in gates)), loop)  # type: ignore[arg-type]
        offsets = np.append(offsets, offsets[0])
    else:
        offsets = quickest_offsets(gates, loop)
    return RacingLine(paths, gates.middles + offsets * gates.rights, offsets, loop)


@planned_once
def best_line(road: Road) -> RacingLine:
    """On an open road it starts where a bike does, on the centre line."""
    paths, gates = gates_of(road)
    if not road.route.loop:
        gates.least[0], gates.most[0] = -0.01, 0.01
    return line_through(paths, gates, road.route.loop)


def plan_line(road: Road, line: RacingLine, cornering: float, braking: float) -> ByPath:
    """The most speed at each path, for one who uses those shares of the grip, and less of each for both."""
    grips, bends = road.grips_at(line.paths), np.maximum(np.abs(line.curvature.values), 1e-9)
    limits = np.minimum(cornering * grips / bends, TOP_SPEED**2)  # these and the speeds are squared
    limits = np.minimum(limits, sight_limits(road, line.paths, braking * grips) ** 2)
    climbs = GRAVITY * np.diff(road.profile.heights(line.paths))
    holds = line.lengths * np.minimum(grips[:-1], grips[1:])
    chords = np.stack((limits[:-1], (bends / (cornering * grips))[1:], holds, climbs), axis=1)[::-1].tolist()
    squares = [float(limits[-1])]
    for _ in range(1 + line.loop):  # on a loop, the end brakes for the start
        squares = [square := squares[-1]]
        for limit, load, hold, climb in chords:
            spare = math.sqrt(max(1 - (square * load) ** 2, 0))
            slowing = max(braking * spare * hold + climb, LEAST_BRAKING * spare * hold)
            squares.append(square := min(square + 2 * slowing, limit))
    return ByPath(line.paths, np.sqrt(squares[::-1]), line.loop)


def line_pace(road: Road, cornering: float, braking: float) -> ByPath:
    """That plan for the best line. Each pair of shares is kept with the road, so ask for only a few."""
    name = f"line_pace {cornering} {braking}"
    if name not in road.plans:
        road.plans[name] = plan_line(road, best_line(road), cornering, braking)
    pace: ByPath = road.plans[name]
    return pace

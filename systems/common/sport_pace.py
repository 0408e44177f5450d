"""How fast a road can be ridden on tyres of limited grip. Speeds are metres a step."""

import math
from typing import NamedTuple

import numpy as np

from components.level import Road
from components.values.numbers import TOP_SPEED
from components.values.route import Route
from components.values.spaces import Floats
from components.values.speed_plan import SpeedPlan
from systems.common.forces import GRAVITY

WIDEST_CUT = 3.5  # metres of half-width; a wider road lets nobody straighten a bend by more
CUT_REACH = 20.0  # metres either side of a bend in which a narrower road lessens the cut
LONGEST_EASING = 100.0  # metres by which a bend can be drawn out, at each end
LEAST_BRAKING = 0.08  # of the grip, however steep the descent
EDGE_GAP, USED = 0.55, 0.95  # a rider keeps this many metres inside this share of the half-width
LEAST_USED = 0.5  # the share that is left to them on the narrowest road


class Style(NamedTuple):
    """How hard someone rides."""

    cornering: float
    braking: float
    """Shares of the tyres' grip."""
    cut: float
    """The share of the road's half-width that they use to straighten a bend."""


CAREFUL = Style(cornering=0.62, braking=0.5, cut=0.4)


def reach_of(half_width: float) -> float:
    """How far from the centre line the best line goes, and steering lets a bike go unless it is forced."""
    return max(USED * half_width - EDGE_GAP, LEAST_USED * half_width)


def cut_of(route: Route, style: Style, start: float, end: float) -> float:
    """Metres inside the centre line at the apex of a bend that lies between those paths."""
    return style.cut * min(route.half_widths.narrowest(start - CUT_REACH, end + CUT_REACH), WIDEST_CUT)


def find_bends(route: Route) -> Floats:
    """For each segment, the paths at which its bend starts and ends. For a corner, they are the same."""
    spans = np.empty((len(route.segments), 2))
    for leg in reversed(route.legs):  # a curve's first leg comes last, and sets its start
        if leg.curvature:
            spans[leg.first_segment] = leg.path, leg.path + route.segments[leg.first_segment].arc
        elif not route.segments[leg.last_segment].arc:
            spans[leg.first_segment : leg.last_segment + 1] = leg.path + leg.length + leg.mitre()
        else:
            spans[leg.first_segment : leg.last_segment] = leg.path + leg.length
    return spans


def _curvature(route: Route, style: Style) -> tuple[Floats, Floats]:
    """Paths, and the curvature from each on, of a line that draws every bend out into a wider arc.

    Arcs that overlap add up, whichever way they turn, so a string of small corners counts as a curve.
    """
    turns = np.abs([segment.turn for segment in route.segments])
    spans, turns = find_bends(route)[turns > 0], turns[turns > 0]
    swings = np.minimum(turns, math.pi)
    cuts = np.array([cut_of(route, style, *span) for span in spans.tolist()])
    easings = np.minimum(cuts * swings / (4 * np.sin(swings / 4) ** 2), LONGEST_EASING)
    spans += easings[:, None] * (-1, 1)
    curvatures = turns / np.diff(spans).ravel()
    if route.loop:
        reach = math.ceil(easings.max(initial=0) / route.path_length)
        laps = np.arange(-reach, reach + 1)[:, None, None] * route.path_length
        spans, curvatures = (spans + laps).reshape(-1, 2), np.tile(curvatures, len(laps))
    paths, changes = np.append(-math.inf, spans), np.append(0, curvatures[:, None] * (1, -1))
    order = paths.argsort()
    return paths[order], changes[order].cumsum()


def _brakings(road: Road, style: Style, paths: Floats) -> Floats:
    slopes = np.array(road.climbs or 0.0) / np.diff(road.profile.ends)
    slopes, grips = slopes[road.profile.ends[1:-1].searchsorted(paths)], road.grips_at(paths)
    brakings: Floats = np.maximum(style.braking * grips + GRAVITY * slopes, LEAST_BRAKING * grips)
    return brakings


def sight_limits(road: Road, paths: Floats, brakings: Floats) -> Floats:
    """The speeds from which a rider could stop within what the fog lets them see."""
    limits: Floats = np.sqrt(2 * brakings / np.maximum(road.weather.along(paths, "murk"), 1e-12))
    return np.minimum(limits, TOP_SPEED)


def _zones(road: Road, *paths: Floats) -> tuple[Floats, Floats]:
    """The edges and the middles of zones that break at those paths, and wherever the grip changes."""
    length = road.route.path_length
    edges = np.concatenate((*paths, road.profile.ends, road.weather.edges, (0, length)))
    edges = np.unique(edges.clip(0, length))
    return edges, (edges[:-1] + edges[1:]) / 2


def plan_bends(road: Road, style: Style) -> SpeedPlan:
    paths, curvatures = _curvature(road.route, style)
    edges, middles = _zones(road, paths)
    curvatures = np.maximum(curvatures[paths.searchsorted(middles) - 1], 1e-9)
    limits = np.sqrt(style.cornering * road.grips_at(middles) / curvatures)
    brakings = _brakings(road, style, middles)
    limits = np.minimum(limits, sight_limits(road, middles, brakings))
    return SpeedPlan(edges, limits, brakings, road.route.loop)


def plan_limits(road: Road) -> SpeedPlan:
    """The same for the segments' own speed limits."""
    edges, middles = _zones(road)
    limits = np.minimum(road.speed_limits, TOP_SPEED)[road.profile.ends[1:-1].searchsorted(middles)]
    return SpeedPlan(edges, limits, _brakings(road, CAREFUL, middles), road.route.loop)

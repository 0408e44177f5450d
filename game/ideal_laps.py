"""The laps of imagined riders, who make no mistakes and are at full throttle wherever their plans allow."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.level import Road
from components.ride import Tyres
from components.values.spaces import Floats
from systems.common.best_line import best_line, line_pace
from systems.common.forces import LEAST_PULL, pull, resistance
from systems.common.sport_pace import Style, plan_bends

SPACING = 2.0  # metres between the places at which a lap's speed is worked out
MOST_PLACES = 50_000


class IdealLap(NamedTuple):
    paths: Floats
    clocks: Floats
    """The step at which it reaches each."""

    @property
    def steps(self) -> float:
        return float(self.clocks[-1])


def _ridden(road: Road, paths: Floats, runs: Floats, limits: Floats, bends: Floats, flying: bool) -> IdealLap:
    """The last three arrays are by stretch: its metres, the most speed at its end, and its curvature."""
    grips = road.grips_at((paths[:-1] + paths[1:]) / 2)
    slopes = np.diff(road.profile.heights(paths)) / np.maximum(runs, 0.01)
    stretches, speeds = np.column_stack((limits, runs, slopes, grips, bends)).tolist(), [0.0]
    for _ in range(1 + flying):
        speeds = [speed := speeds[-1]]
        for limit, run, slope, grip, bend in stretches:
            spare = math.sqrt(max(grip**2 - (bend * speed**2) ** 2, 0))
            force = min(pull(speed, grip), max(Tyres.WARNING * spare, LEAST_PULL * grip))
            gain = force - resistance(speed, slope)
            speeds.append(speed := min(math.sqrt(max(speed**2 + 2 * gain * run, speed**2 / 4, 1e-12)), limit))
    means = np.convolve(speeds, (0.5, 0.5), "valid")
    return IdealLap(paths, np.append(0, (runs / means).cumsum()))


def _close_paths(road: Road, wanted: Floats | list[float]) -> Floats:
    length = road.route.path_length
    return np.union1d(wanted, np.arange(0, length, max(SPACING, length / MOST_PLACES)))


@lru_cache(maxsize=8)
def centre_lap(road: Road, style: Style, flying: bool) -> IdealLap:
    plan = plan_bends(road, style)
    paths = _close_paths(road, plan.edges)
    limits = np.array(list(map(plan.at, paths[1:].tolist())))
    return _ridden(road, paths, np.diff(paths), limits, np.zeros(len(limits)), flying)


@lru_cache(maxsize=2)
def line_lap(road: Road, cornering: float, braking: float, flying: bool) -> IdealLap:
    line, pace = best_line(road), line_pace(road, cornering, braking)
    paths = _close_paths(road, line.paths)
    runs = np.diff(np.interp(paths, line.paths, np.append(0, line.lengths.cumsum()))).clip(1e-9)
    return _ridden(road, paths, runs, pace.along(paths[1:]), line.curvature.along(paths[:-1]), flying)

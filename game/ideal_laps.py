"""The laps of imagined riders, who make no mistakes and are at full throttle wherever their plans allow."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.level import Road
from components.ride import Tyres
from components.values.numbers import METRES_A_SECOND, STEPS_PER_SECOND
from components.values.racing_line import RacingLine, Speeds
from components.values.spaces import Floats
from systems.common.best_line import best_line, line_pace
from systems.common.forces import LEAST_PULL, pull, resistance
from systems.common.sport_pace import Style, plan_bends

SPACING = 2.0  # metres between the places at which a lap's speed is worked out
MOST_PLACES = 50_000
CRUISE = 20 * METRES_A_SECOND  # of the traffic, on a straight
MEETING, PASSING = 0.15 * STEPS_PER_SECOND, 1.5 * STEPS_PER_SECOND  # what each vehicle costs
CLEAR_ROAD = 200.0  # metres of the other lane that have to be empty, to pass in it
FILTERING = 0.6 * STEPS_PER_SECOND  # what each costs one who leaves their line to ride between the lanes
ROOM_BETWEEN = 1.4  # metres from the centre line to a lane, from which there is room for that
TRAFFIC_SURVEYS = 1000


class IdealLap(NamedTuple):
    paths: Floats
    clocks: Floats
    """The step at which it reaches each."""
    pace: Speeds
    line: RacingLine | None = None
    """If it is not the centre line."""

    @property
    def steps(self) -> float:
        return float(self.clocks[-1])

    def clock_at(self, path: float) -> float:
        return float(np.interp(path, self.paths, self.clocks))


def _ridden(road: Road, paths: Floats, runs: Floats, limits: Floats, bends: Floats, flying: bool) -> Floats:
    """The clocks. For each stretch there are its metres, the most speed at its end, and its curvature."""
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
    return np.append(0, (runs / means).cumsum())


def _close_paths(road: Road, wanted: Floats | list[float]) -> Floats:
    length = road.route.path_length
    return np.union1d(wanted, np.arange(0, length, max(SPACING, length / MOST_PLACES)))


@lru_cache(maxsize=12)
def centre_lap(road: Road, style: Style, flying: bool) -> IdealLap:
    plan = plan_bends(road, style)
    paths = _close_paths(road, plan.edges)
    limits = np.array(list(map(plan.at, paths[1:].tolist())))
    clocks = _ridden(road, paths, np.diff(paths), limits, np.zeros(len(limits)), flying)
    return IdealLap(paths, clocks, plan)


@lru_cache(maxsize=2)
def line_lap(road: Road, cornering: float, braking: float, flying: bool) -> IdealLap:
    line, pace = best_line(road), line_pace(road, cornering, braking)
    paths = _close_paths(road, line.paths)
    runs = np.diff(np.interp(paths, line.paths, np.append(0, line.lengths.cumsum()))).clip(1e-9)
    clocks = _ridden(road, paths, runs, pace.along(paths[1:]), line.curvature.along(paths[:-1]), flying)
    return IdealLap(paths, clocks, pace, line)


def traffic_delay(road: Road, lap: IdealLap, filters: bool = False) -> float:
    """The steps that the lap would lose to the vehicles that it is likely to catch and to meet.

    Its rider waits for the other lane to be clear, unless they filter between the two wherever there is room.
    """
    if not road.traffic:
        return 0.0
    lanes, length = road.traffic.lanes, road.route.path_length
    paths = np.linspace(0, length, TRAFFIC_SURVEYS, endpoint=False).tolist()
    following = length * float(np.mean([1 / min(lanes.speed_at(path, 1), CRUISE) for path in paths]))
    density, is_two_way = road.traffic.per_km / 1000 / len(lanes.directions), len(lanes.directions) > 1
    moved = lap.steps / following
    caught, met = density * length * max(1 - moved, 0), density * length * (1 + moved) * is_two_way
    delay = caught * PASSING * math.exp(density * CLEAR_ROAD) + met * MEETING
    if filters:
        roomy = float(np.mean([abs(lanes.offset_at(path)) >= ROOM_BETWEEN for path in paths]))
        delay += roomy * (FILTERING * (caught + met) - delay)
    return min(delay, max(following - lap.steps, 0))

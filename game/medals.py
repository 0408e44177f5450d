"""Bronze, silver and gold in sport handling, worked out from the road."""

import math
from enum import StrEnum
from functools import lru_cache

import numpy as np

from components.level import Road
from components.ride import Lap
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats
from game.level.level import Level
from game.timeline.history import MAX_STEPS
from game.trails import trail_along
from systems.common.forces import pull, resistance
from systems.common.sport_pace import CAREFUL, Style, plan_bends

SPACING = 2.0  # metres between the places at which a lap's speed is worked out
MOST_PLACES = 50_000


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


# Each medal's imagined rider, who makes no mistakes, and the allowance for a real one.
RIDERS = {
    Medal.BRONZE: (CAREFUL, 1.2),
    Medal.SILVER: (Style(cornering=0.7, braking=0.58, cut=0.45), 1.015),
    Medal.GOLD: (Style(cornering=0.8, braking=0.7, cut=0.6), 1.025),
}
LEAST_GAPS = {Medal.BRONZE: 15, Medal.SILVER: 6, Medal.GOLD: 3}  # steps, for a road too short to share out


@lru_cache(maxsize=4)
def _lap(road: Road, style: Style, flying: bool) -> tuple[Floats, Floats]:
    """Paths, and the step at each, for one who is at full throttle wherever the plan allows."""
    plan, length = plan_bends(road, style), road.route.path_length
    paths = np.union1d(plan.edges, np.arange(0, length, max(SPACING, length / MOST_PLACES)))
    runs, rises = np.diff(paths), np.diff(road.profile.heights(paths))
    grips = road.grips_at(paths[:-1] + runs / 2)
    slopes = rises / np.maximum(runs, 0.01)
    stretches = list(
        zip(map(plan.at, paths[1:].tolist()), runs.tolist(), slopes.tolist(), grips.tolist(), strict=True)
    )
    speeds = [0.0]
    for _ in range(1 + flying):
        speeds = [speed := speeds[-1]]
        for limit, run, slope, grip in stretches:
            gain = pull(speed, grip) - resistance(speed, slope)
            speeds.append(speed := min(math.sqrt(max(speed**2 + 2 * gain * run, speed**2 / 4, 1e-12)), limit))
    means = np.convolve(speeds, (0.5, 0.5), "valid")
    return paths, np.append(0, (runs / means).cumsum())


def medals_of(level: Level, flying: bool = False) -> dict[Medal, int]:
    """The most steps that earn each, from bronze to gold."""
    if level.medal_seconds:
        steps = (math.floor(seconds * STEPS_PER_SECOND + 1e-6) for seconds in level.medal_seconds)
        return dict(zip(Medal, steps, strict=True))
    medals, least = {}, 0
    for medal in reversed(Medal):
        style, allowance = RIDERS[medal]
        ideal = _lap(level.road, style, flying)[1][-1]
        medals[medal] = least = max(
            math.ceil(ideal * allowance), (least or math.ceil(ideal)) + LEAST_GAPS[medal]
        )
    return dict(reversed(medals.items()))


def medal_for(level: Level, lap: Lap) -> Medal | None:
    """A crash, a put-back or a turn by the autopilot forfeits it."""
    if lap.incidents or not lap.manual:
        return None
    earned = [medal for medal, steps in medals_of(level, lap.flying).items() if lap.splits[-1] <= steps]
    return earned[-1] if earned else None


def medal_trail(level: Level, medal: Medal, flying: bool = False) -> Floats:
    """For a ghost that finishes in just that medal's time."""
    steps = max(medals_of(level, flying)[medal], 1)
    paths, clocks = _lap(level.road, RIDERS[medal][0], flying)
    return trail_along(
        level.road, np.interp(np.arange(min(steps, MAX_STEPS) + 1), clocks * steps / clocks[-1], paths)
    )

"""The medals of sport handling, worked out from the road."""

import math
from enum import StrEnum
from functools import lru_cache

import numpy as np

from components.level import Road
from components.ride import Lap
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats
from game.ideal_laps import IdealLap, centre_lap, line_lap, traffic_delay
from game.level.level import Level
from game.timeline.history import MAX_STEPS
from game.trails import trail_along
from systems.common.best_line import ON_THE_LIMIT
from systems.common.forces import BRAKES
from systems.common.sport_pace import CAREFUL, Style


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PLATINUM = "platinum"


# The imagined riders who keep to the centre line, and the allowance for a real one.
RIDERS = {
    Medal.GOLD: (Style(cornering=0.8, braking=0.7, cut=0.6), 1.025),
    Medal.SILVER: (Style(cornering=0.7, braking=0.58, cut=0.45), 1.015),
    Medal.BRONZE: (CAREFUL, 1.2),
}
LEAST_GAPS = {Medal.BRONZE: 15, Medal.SILVER: 6, Medal.GOLD: 3}  # steps, for a road too short to share out

LINE_ALLOWANCE, MOST_SLACK = 1.008, 1.03
# All that the tyres have: right on the centre line, and clipping each apex as its followers do.
ON_CENTRE, NEAR_CENTRE = Style(1.0, BRAKES, cut=0.05), Style(1.0, BRAKES, cut=0.4)
UNDER_GOLD = 0.987


def ideal_lap(road: Road, medal: Medal, flying: bool = False) -> IdealLap:
    if medal is Medal.PLATINUM:
        return line_lap(road, *ON_THE_LIMIT, flying)
    return centre_lap(road, RIDERS[medal][0], flying)


def _platinum(road: Road, gold: int, flying: bool) -> int:
    """If the best line beats the centre line at any speed, it is up to half way from the one to the other."""
    lap = ideal_lap(road, Medal.PLATINUM, flying)
    on_line = lap.steps * LINE_ALLOWANCE + 1
    steps = gold * UNDER_GOLD
    if on_line < centre_lap(road, ON_CENTRE, flying).steps - 1:
        half_way = (on_line + centre_lap(road, NEAR_CENTRE, flying).steps) / 2
        in_traffic = on_line + traffic_delay(road, lap, filters=True)
        steps = min(max(min(half_way, MOST_SLACK * on_line), in_traffic), steps)
    return min(math.ceil(steps), gold - 1)


@lru_cache(maxsize=4)
def _times(road: Road, flying: bool) -> dict[Medal, int]:
    times, least = {}, 0
    for medal, (_, allowance) in RIDERS.items():
        lap = ideal_lap(road, medal, flying)
        delay = traffic_delay(road, lap)
        times[medal] = least = max(
            math.ceil(lap.steps * allowance + delay), (least or math.ceil(lap.steps)) + LEAST_GAPS[medal]
        )
    return times | {Medal.PLATINUM: _platinum(road, times[Medal.GOLD], flying)}


def _slowing(level: Level, flying: bool) -> float:
    """How many times as long a lap takes in the weather that was chosen as in the level's own."""
    if not level.as_written:
        return 1.0
    return _times(level.road, flying)[Medal.GOLD] / _times(level.as_written.road, flying)[Medal.GOLD]


def medals_of(level: Level, flying: bool = False) -> dict[Medal, int]:
    """The most steps that earn each, from bronze up. A level with times of its own may have no platinum."""
    if level.medal_seconds:
        scale = STEPS_PER_SECOND * _slowing(level, flying)
        steps = (math.floor(seconds * scale + 1e-6) for seconds in level.medal_seconds)
        return dict(zip(Medal, steps, strict=False))
    return {medal: _times(level.road, flying)[medal] for medal in Medal}


def medal_for(level: Level, lap: Lap) -> Medal | None:
    """A crash, a put-back or a turn by the autopilot forfeits it."""
    if lap.incidents or not lap.manual:
        return None
    earned = [medal for medal, steps in medals_of(level, lap.flying).items() if lap.splits[-1] <= steps]
    return earned[-1] if earned else None


def medal_trail(level: Level, medal: Medal, flying: bool = False) -> Floats:
    """For a ghost that finishes in just that medal's time."""
    steps, lap = max(medals_of(level, flying)[medal], 1), ideal_lap(level.road, medal, flying)
    paths = np.interp(np.arange(min(steps, MAX_STEPS) + 1), lap.clocks * steps / lap.steps, lap.paths)
    return trail_along(level.road, paths, lap.line)

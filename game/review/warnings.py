"""All of `check`'s warnings, and the line that sums a level up."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from components.movers import Chase
from components.values.sun import SUN_RADIUS, SunPath
from game.level.level import Level
from game.level.parse.problems import Problem
from game.review.assignments import impossible_assignments
from game.review.crossings import crossings
from game.review.observations import (
    Observed,
    crowded,
    observe,
    unseen,
)
from game.review.places import misplaced, out_of_sight
from game.review.trespass import on_the_road, strewn_in_the_way
from game.ride import Ride
from game.support.units import clock_time


def lapping(level: Level) -> Iterator[Problem]:
    route, chase = level.road.route, level.chase
    if chase and route.loop and (lead := max(chase.lead, chase.final_lead)) > route.length - Chase.MIN_LEAD:
        yield (level.source / "truck").warning(
            f"a lead of {lead:g} m laps the rider on a loop of {route.length:,.0f} m; give the truck less",
            "traffic",
        )


def sunset_step(sun: SunPath) -> int | None:
    """The first step, within a day, at which the sun's disc has wholly gone down."""
    if sun.turn_per_step < 1e-12:
        return None

    def has_set(step: int) -> bool:
        return sun.place(step)[1] <= -SUN_RADIUS

    day = math.tau / sun.turn_per_step
    steps = sorted({math.ceil(day * minute / 1440) for minute in range(1441)})
    for up, down in pairwise(steps):
        if has_set(down) and not has_set(up):
            return bisect_left(range(down), True, up, key=has_set)
    return None


def _summary(level: Level, observed: Observed) -> str:
    route, sunset = level.road.route, sunset_step(level.sun)
    ridden = f"{clock_time(observed.steps)} ({observed.steps:,} steps)"
    ride = f"{'a lap' if route.loop else 'the ride'} takes {ridden}"
    if not observed.whole:
        ride = f"rode only the first {observed.distance:,.0f} m, in {ridden}; --all rides the rest"
    is_late = sunset and observed.whole and sunset > observed.steps and not route.loop
    late = ", after the finish" if is_late else ""
    dusk = f"sunset at step {sunset:,}{late}" if sunset else "no sunset"
    added = (
        route.length - route.starts[written]
        if (written := len(level.segment_names)) < len(route.starts)
        else 0
    )
    closing = f", of which {added:,.0f} m close the loop" if added else ""
    return f"{level.path}: {route.length:,.0f} m{closing}; {ride}; {dusk}"


def credits_of(level: Level) -> str:
    """Empty for a level with no author and no description."""
    title = f"{level.name}, by {level.author}" if level.author else level.name
    return f"{title}: {level.description}" if level.description else title if level.author else ""


def review(level: Level, whole: bool = False) -> tuple[list[Problem], str]:
    """The warnings, and a line that sums the level up."""
    # Only things count. A flower that the road hides as it runs on is no mistake of the author's.
    bare = replace(level.look, markings=False, shadows=False, tufts=False, stars=False, run_on=False)
    with Ride(replace(level, look=bare)) as ride:
        observed = observe(ride, whole)
        warnings = {
            *level.warnings,
            *on_the_road(level),
            *strewn_in_the_way(level),
            *misplaced(level),
            *out_of_sight(level),
            *crossings(level),
            *lapping(level),
            *impossible_assignments(level),
            *crowded(observed),
            *unseen(ride, observed),
        }
    return sorted(each for each in warnings if not each.is_meant), _summary(level, observed)

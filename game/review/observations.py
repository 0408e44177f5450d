"""What a ride through a level shows: the things that are never seen, and the views that are too full."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import esper
import numpy as np

from components.air import Air
from components.frame import MAX_DRAWN, Camera, Nearby, Sightings
from components.movers import Chase, Encounter
from components.ride import Bike, Timing
from components.scenery import Crossing, Flight
from components.values.lens import EYE_HEIGHT
from game.level.parse.document import Source
from game.level.parse.problems import Problem
from game.level.placement import Placement
from game.review.trespass import acts
from game.ride import Ride
from game.scenery.fixtures.rail import RAIL

STRETCH_METRES, STRETCH_STEPS = 20_000, 40_000  # what is ridden, unless all is asked for
LOOK_EVERY = 10  # steps


class Crowd(NamedTuple):
    things: int
    distance: float
    source: Source
    """The entry that has the most of them."""


@dataclass
class Observed:
    seen: set[int] = field(default_factory=set)
    veiled: set[int] = field(default_factory=set)
    """What rain or fog hid, which may show in other weather."""
    played: set[int] = field(default_factory=set)
    steps: int = 0
    distance: float = 0.0
    whole: bool = False
    crowd: Crowd | None = None
    """The fullest view, if any held more than a frame draws."""


def _in_picture(ride: Ride, known: set[int]) -> list[int]:
    """But for those that are known, since working out a thing's triangles is slow."""
    draw, sightings, camera = ride.frame(), ride.the(Sightings), ride.the(Camera)
    wanted = np.flatnonzero([entity not in known for entity in sightings.things["entity"].tolist()])
    drawn = draw.instances, draw.bodies
    rows = np.union1d(
        *(each.take(np.flatnonzero(np.isin(each.owners, wanted))).on_screen[1] for each in drawn)
    )
    things = sightings.things[rows]
    foot = (
        camera.focal
        * (things["ground"] - camera.elevation + things["lift"] - EYE_HEIGHT)
        / sightings.depths[rows]
    )
    entities: list[int] = things["entity"][foot < camera.half_height].tolist()
    return entities


def _crowd(ride: Ride, most: int) -> Crowd | None:
    """What is in the view of the last frame, if that is more things than `most`."""
    if len(entities := ride.the(Sightings).things["entity"]) <= most:
        return None
    some = entities[:: len(entities) // MAX_DRAWN].tolist()
    sources = Counter(ride.placements[each].moved_by for each in some if each in ride.placements)
    return Crowd(len(entities), ride.the(Bike).distance, sources.most_common(1)[0][0])


def crowded(observed: Observed) -> Iterator[Problem]:
    if crowd := observed.crowd:
        yield crowd.source.warning(
            f"the view at {crowd.distance:,.0f} m holds {crowd.things:,} things, and a frame draws only the "
            f"largest {MAX_DRAWN:,}; this entry has the most, so thin it out",
            "crowded",
        )


def _playing(ride: Ride) -> set[int]:
    with ride.world():
        return {
            entity
            for entity, encounter in esper.get_component(Encounter)
            if any(ride.now - began < Flight.FRAMES for began in encounter.began.values())
        }


def _lost_in_the_air(ride: Ride) -> list[int]:
    air, nearby = ride.the(Air), ride.the(Nearby)
    entities: list[int] = nearby.things["entity"][air.shares_of_sight(nearby.distances) > 1].tolist()
    return entities


def observe(ride: Ride, whole: bool) -> Observed:
    bike, timing, observed = ride.the(Bike), ride.the(Timing), Observed()
    while not timing.laps and (whole or (bike.distance < STRETCH_METRES and ride.now < STRETCH_STEPS)):
        playing = _playing(ride)
        in_picture = _in_picture(ride, observed.seen - playing if playing else observed.seen)
        observed.seen.update(in_picture)
        observed.veiled.update(_lost_in_the_air(ride))
        observed.played |= playing.intersection(in_picture)
        observed.crowd = (
            _crowd(ride, observed.crowd.things if observed.crowd else MAX_DRAWN) or observed.crowd
        )
        ride.ride_lap(LOOK_EVERY)
    observed.steps, observed.distance, observed.whole = ride.now, bike.distance, timing.laps > 0
    return observed


def unseen(ride: Ride, observed: Observed) -> Iterator[Problem]:
    """On a part of the route, only what that part has passed is judged."""
    starts = ride.level.road.route.starts
    missing: dict[Source, Placement] = {}
    excused: set[Source] = set()
    for entity, placement in ride.placements.items():
        passed = observed.whole or starts[placement.segment] + placement.along < observed.distance
        if acts(placement, Crossing, Flight):
            if passed and entity not in observed.played:
                yield placement.source.warning(
                    f"the {placement.kind.name} never plays in view; move it further from the bends",
                    "never seen",
                )
        elif acts(placement, Chase):
            if observed.whole and entity not in observed.seen:
                yield placement.source.warning(
                    "the truck is never in view; give it a shorter lead, or the route more road", "never seen"
                )
        elif entity in observed.seen or entity in observed.veiled or not passed or placement.kind is RAIL:
            excused.add(placement.source)
        else:
            missing.setdefault(placement.source, placement)
    for source, placement in missing.items():
        if source not in excused:
            yield source.warning(
                f"this {placement.kind.name} is never seen: it is too far off, too small, or out of the view",
                "never seen",
            )

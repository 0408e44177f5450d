"""What a step carries to the next. There is one of each; speeds are metres a step, and angles radians."""

import cmath
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

import esper

from components.level import Programme, Road, cues_between
from components.scenery import Watched
from components.values.route import Route

START_SPEED = 0.3
TURN_PER_LEAN = 0.1  # each step, whatever the speed
BUMP_SPEED = 0.2  # a slower bike is not held when it is stopped dead, so that it can work itself free
HOLD_PER_SPEED = 38  # steps: from top speed, a little more than braking for a square corner costs


@dataclass(slots=True)
class Clock:
    step: int = 0


@dataclass(slots=True)
class Controls:
    """One step's riding, whoever chose it."""

    lean: float = 0.0
    acceleration: float = 0.0
    manual: bool = False
    put_back: bool = False


@dataclass(slots=True)
class Bike:
    """Its place and yaw are in its leg's frame."""

    leg: int = 0
    lap: int = 0
    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0
    lean: float = 0.0
    speed: float = START_SPEED
    handled: bool = False
    """It has been off the autopilot's own line, so the lean search can no longer be trusted with it."""

    # `settle` works these out once a step, for the many systems that read them.
    along: float = 0.0
    across: float = 0.0
    distance: float = 0.0
    place: complex = 0j
    heading: float = 0.0
    on_route: bool = True
    on_road: bool = True
    """On any paving, even another stretch's."""
    foothold: float = 0.0
    """Where it is put back: the distance at which it was last on its route, but never round a corner."""

    def settle(self, road: Road) -> None:
        route = road.route
        leg = route.legs[self.leg]
        self.along, self.across = leg.locate(self.x, self.y)
        self.distance = self.lap * route.length + leg.distance + self.along
        self.place = leg.on_map(complex(self.x, self.y))
        self.heading = leg.bearing + self.yaw
        self.on_route = route.covers(leg, self.along, self.across)
        if self.on_route:
            self.foothold = self.distance - max(self.along - leg.length + 1e-6, 0)
        elif self.along < 0 < self.leg:  # the lean search changes leg before a corner
            before = route.legs[self.leg - 1]
            along, across = before.locate(*before.out_of_next(self.x, self.y))
            self.on_route = route.covers(before, along, across)
            if self.on_route:
                self.foothold = self.distance - self.along - max(before.length - along, 1e-6)
        self.on_road = self.on_route or road.paving.covers(self.place)

    def put_at(self, road: Road, distance: float, across: float = 0.0) -> None:
        """Stand it upright on the road, facing the way that the road goes."""
        route = road.route
        self.lap, self.leg, along = route.leg_at(
            distance if route.loop else min(max(distance, 0), route.length)
        )
        leg = route.legs[self.leg]
        point = leg.point(along, across)
        self.x, self.y, self.yaw = point.real, point.imag, along * leg.curvature
        self.lean, self.speed, self.handled = 0.0, 0.0, True
        self.settle(road)

    def path(self, route: Route) -> float:
        return self.lap * route.path_length + route.legs[self.leg].path + self.along

    def turn_to(self, place: complex) -> float:
        """The angle from straight ahead to a place on the map."""
        return cmath.phase((place - self.place) * cmath.rect(1, -self.heading))

    def watching(self, route: Route, programme: Programme) -> tuple[int, float] | None:
        """The Watched entity that has the rider's notice, and how far ahead it is."""
        leg = route.legs[self.leg]
        stretch = self.distance - Watched.FORGOTTEN, self.distance + Watched.NOTICED + 1
        for lap, cue in cues_between(programme.watched, route, *stretch):
            # Summed so that on the thing's own leg nothing is rounded: the lean search is chaotic.
            start = (lap - self.lap) * route.length + (route.starts[cue.segment] - leg.distance)
            ahead = start + cue.along - self.along
            passed = (self.lap, route.segment_at(leg, self.along)[0]) > (lap, cue.segment)
            if ahead <= Watched.NOTICED and not passed and esper.entity_exists(cue.entity):
                return cue.entity, ahead
        return None


@dataclass(slots=True)
class Eyes:
    gaze: float = 0.0
    depth: float = 0.0
    """How absorbed the rider is, from 0 to 1. It outlasts the gaze."""


@dataclass(slots=True)
class Truck:
    """Absent from a level with no truck."""

    distance: float
    speed: float = START_SPEED
    braking: bool = False


@dataclass(slots=True)
class Encounters:
    """The step at which each encounter in play began, by (lap, entity). Replaced, never edited."""

    began: Mapping[tuple[int, int], int] = field(default_factory=dict)
    furthest: float = 0.0
    """Encounters before this distance are over."""


class Incident(Enum):
    CRASH = auto()
    SHORTCUT = auto()


@dataclass(slots=True)
class Penalty:
    incident: Incident | None = None
    incident_step: int = 0
    left_route_at: float | None = None
    """The distance at which the bike left its stretch of road, while it is away."""
    strayed: float = 0.0
    """Metres ridden since."""
    held_until: int = 0
    """The bike cannot move or turn before this step."""

    def hold(self, step: int, speed: float) -> None:
        """Keep a bike waiting that was stopped dead from this speed, so that it gains nothing by it."""
        self.held_until = max(self.held_until, step + round(HOLD_PER_SPEED * (speed - BUMP_SPEED)))


class Lap(NamedTuple):
    splits: tuple[int, ...]
    """Steps from its start to the end of each sector. The last is its time."""
    manual: bool
    """The player rode every step."""


@dataclass(slots=True)
class Timing:
    laps: int = 0
    lap_start: int = 0
    splits: tuple[int, ...] = ()
    manual: bool = True
    last_lap: Lap | None = None
    finished: bool = False
    """This step ended a lap."""

    SECTORS = 4


@dataclass(slots=True)
class LastStep:
    """What a frame blends from."""

    place: complex = 0j
    heading: float = 0.0
    lean: float = 0.0
    distance: float = 0.0
    gaze: float = 0.0
    depth: float = 0.0
    truck_distance: float = 0.0


CARRIED: tuple[type[Any], ...] = (Clock, Controls, Bike, Eyes, Truck, Encounters, Penalty, Timing, LastStep)


class Rider(Enum):
    AUTOPILOT = auto()
    PLAYER = auto()
    RECORDING = auto()


@dataclass(slots=True)
class Hands:
    """The coming step's input. It is set before each step, so it is not carried."""

    rider: Rider = Rider.AUTOPILOT
    steer: float = 0.0
    throttle: float = 0.0
    brake: float = 0.0
    put_back: bool = False

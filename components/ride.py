"""The state of a ride: its clock, and each bike's components. Speeds are metres a step; angles, radians."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from components.photographer import RIDING, Stance
from components.world import carried, resource

START_SPEED = 0.3
TURN_PER_LEAN = 0.1  # each step, whatever the speed


@resource
@carried
@dataclass(slots=True)
class Clock:
    step: int = 0


@resource
@dataclass(frozen=True, slots=True)
class Rules:
    """The version of whatever turns controls into a ride. A stored replay rides by its own."""

    number: int = 2


class Handling(StrEnum):
    CLASSIC = "classic"
    SPORT = "sport"


@dataclass(frozen=True, slots=True)
class Classic:
    """Marks a bike that has the original's handling: its lean sets its rate of turn, and it never slides."""


@dataclass(frozen=True, slots=True)
class Sport:
    """Marks a bike that has an engine, brakes and tyres of limited grip."""


@dataclass(frozen=True, slots=True)
class Player:
    """Marks the bike whose ride this is."""


@resource
@dataclass(slots=True)
class Followed:
    """The bike that the camera and the listener are with, if not the player's. No step reads it."""

    entity: int | None = None


@dataclass
class Hands:
    """A human rides the bike, and does this in the coming step."""

    steer: float = 0.0
    throttle: float = 0.0
    brake: float = 0.0
    put_back: bool = False
    horn: bool = False
    stance: Stance = RIDING


@dataclass
class Autopilot:
    """The game rides the bike. A passenger may sound the horn, or ask it to go no faster than `top_speed`."""

    horn: bool = False
    top_speed: float | None = None
    stance: Stance = RIDING


@dataclass
class Replayed:
    """The bike's Controls for the coming step are those that were recorded."""


@dataclass
class Racecraft:
    """A rival rides their own bike."""


Rider = Hands | Autopilot | Replayed | Racecraft
"""A bike has one of these. It is seated before each step, so none is carried."""


@carried
@dataclass(slots=True)
class Controls:
    """What the bike does in one step, whoever chose it. A replay is a list of these."""

    lean: float = 0.0
    acceleration: float = 0.0
    manual: bool = False
    put_back: bool = False
    # The levers, in whole hundredths. They work the lamps; only the fields above move the bike.
    throttle: float = 0.0
    brake: float = 0.0
    horn: bool = False
    stance: Stance = RIDING


@carried
@dataclass(slots=True)
class Bike:
    """`x`, `y` and `yaw` are in its leg's coordinates."""

    leg: int = 0
    lap: int = 0
    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0
    lean: float = 0.0
    speed: float = START_SPEED
    handled: bool = False
    """It has left the line that the original's rider takes, so the lean search cannot be trusted."""
    off_level: bool = False
    """It is on the hill over its stretch's tunnel, or on the ground under its bridge."""

    # Derived from those once a step, for the many systems that read them.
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


@carried
@dataclass(slots=True)
class Eyes:
    gaze: float = 0.0
    attention: float = 0.0
    """From 0 to 1: it widens the lens for a Watched thing, and fades once the gaze is back on the road."""


@carried
@dataclass(slots=True)
class Tyres:
    """In sport handling only."""

    load: float = 0.0
    """The share of their grip that is in use. Above 1 they slide, and the bike runs wide."""

    WARNING = 0.85


@carried
@dataclass(slots=True)
class Steering:
    """In sport handling only."""

    insisted: int = 0
    """For how many steps the player has steered one way where the road does not go; negative is left."""


class Incident(Enum):
    CRASH = auto()
    SHORTCUT = auto()


@carried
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
    landing: complex | None = None
    """Where its last crash threw the rider, from the bike, unless that was only a bump."""


@carried
@dataclass(slots=True)
class Scrape:
    """A bike that has this glances off a wall that it only grazes. Under rules 1, none has."""

    began: int = -1000
    step: int = -1000
    """Of the first touch of its last scrape, and of the latest."""
    until: float = -1000.0
    """It is shaken, and slows, until this step. Another touch before then is part of the same scrape."""
    side: int = 1
    """The wall is on its right, or at -1 on its left."""
    blow: float = 0.0
    """Its speed toward the wall, at the first touch."""
    speed: float = 0.0
    """The most that it has while it is shaken."""


@carried
@dataclass(slots=True)
class Incidents:
    count: int = 0
    """How many times the bike has been stopped or put back."""
    blocked_until: int = -1
    """Until this step, another crash is only the bike pushing on at what stopped it."""
    crash_step: int = -1
    """When the last crash began."""
    free_at: int = -1
    """The step at which a bike that is still stopped by that crash is put back."""
    ready_at: int = -1
    """A classic player who was freed like that waits until this step, or a crash could beat braking."""
    put_back_step: int = -1
    """The last at which it was put back."""


class Hazard(Enum):
    WATER = auto()
    EDGE = auto()
    THICKET = auto()
    """A trunk or a hedge that is in no ride key."""


@carried
@dataclass(slots=True)
class Footing:
    """The ground under a bike. Classic handling never reads it."""

    elevation: float = 0.0
    slope: float = 0.0
    """Its rise for each metre, the way that the bike faces."""
    pitch: float = 0.0
    """The slope that the rider's view follows."""
    hazard: Hazard | None = None
    hazard_step: int = -1
    """The last that the bike met, and when."""
    ridden_hazard_step: int = -1
    """The same, but for a thicket, and for water that is only drawn: see `Terrain.ridden`."""


class Lap(NamedTuple):
    splits: tuple[int, ...]
    """Steps from its start to the end of each sector. The last is its time."""
    manual: bool
    """The player rode every step."""
    incidents: int = 0
    flying: bool = False
    """It began at speed, as every lap of a circuit but the first does."""


@carried
@dataclass(slots=True)
class Timing:
    laps: int = 0
    lap_start: int = 0
    splits: tuple[int, ...] = ()
    manual: bool = True
    last_lap: Lap | None = None
    finished: bool = False
    """This step ended a lap."""
    incidents_before: int = 0
    """How many there had been when this lap began."""

    SECTORS = 4


@carried
@dataclass(slots=True)
class Progress:
    furthest: float = 0.0
    """The greatest distance that the bike has reached. Encounters before it are over."""


@carried
@dataclass(slots=True)
class LastStep:
    """The bike and its rider a step ago, which frames interpolate from."""

    place: complex = 0j
    heading: float = 0.0
    lean: float = 0.0
    distance: float = 0.0
    gaze: float = 0.0
    attention: float = 0.0
    elevation: float = 0.0
    pitch: float = 0.0

"""What is sounding. Sound systems derive all of it, and no step reads any."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from components.scenery import Kind
from components.values.call import Call
from components.values.spaces import Points
from components.values.spatial_index import SpatialIndex
from components.world import resource

ENGINE_LAYERS = 1.4, 2.8, 5.6, 11.2  # thousands of revolutions a minute, at which the engine has a sound
BIRD_SONGS = 8


class Bus(IntEnum):
    """Which of the player's volumes applies, besides the one for all."""

    EFFECTS = 0
    ENGINE = 1
    NATURE = 2


class Voice(NamedTuple):
    """One sound, as it is just now. It fades out once it is no longer listed."""

    sound: str
    gain: float = 1.0
    pitch: float = 1.0
    """How fast it is played."""
    pan: float = 0.0
    """From -1, on the left, to 1."""
    dullness: float = 0.0
    """From 0 to 1: it blends from the sound's bright version to its dull one."""
    bus: Bus = Bus.EFFECTS
    source: int = 0
    """Tells it from other voices of the same sound."""
    age: float = 0.0
    """Seconds into the sound at which to start, if it is not yet playing."""
    echo: float = 0.0
    """From 0 to 1: how much of it rings on, as in a tunnel."""


@resource
@dataclass(slots=True)
class Voices:
    sounding: list[Voice] = field(default_factory=list)


class Live(NamedTuple):
    """What the window knows and the ride does not. Keys are heard at once, and not at the next step."""

    throttle: float | None = None
    horn: bool = False
    facing: float | None = None
    """The bearing of the photographer's camera, while it is up."""
    waited: int = 0
    """For how many steps' time the ride has stood still, at the start or the finish."""


@resource
@dataclass(slots=True)
class Listener:
    """The ears of whoever rides the followed bike."""

    live: Live = field(default_factory=Live)
    step: int = -1
    """The ride's step, and any that were waited."""
    bike: int = 0
    near_bikes: list[int] = field(default_factory=list)
    """The entities of that bike, and of all that can be heard from it, itself first."""
    place: complex = 0j
    heading: float = 0.0
    velocity: complex = 0j
    has_jumped: bool = True
    """This step does not follow from the last that was heard, or is heard from another bike."""
    surveys: bool = True
    """It is time to look again for what is in earshot, which costs too much to do at every step."""

    SURVEY_STEPS = 10
    LONGEST_GAP = 6  # steps between two hearings; any more is a seek


@dataclass(slots=True)
class Gearbox:
    """Each bike has one."""

    gear: int = 1
    changed_up_at: int = -1000
    steady_revs: float = 0.0
    steady_since: int = 0
    """The step since which the revs have kept close to those."""


class Calling(NamedTuple):
    call: Call
    began: int
    pitch: float
    place: complex
    """As of the last survey."""


@resource
@dataclass(slots=True)
class Callers:
    """The things that are making their Kind's call, by entity."""

    calling: dict[int, Calling] = field(default_factory=dict)
    excited: set[int] = field(default_factory=set)
    """Those that were running or showing off at the last survey."""
    quiet_until: dict[str, int] = field(default_factory=dict)
    """By sound, so that a herd does not call all the time."""
    kinds: dict[int, Kind] = field(default_factory=dict, repr=False)
    """Cache of each mesh's kind."""


@resource
@dataclass(slots=True)
class Shores:
    """Points of all the level's water, found when they are first wanted, and the nearest."""

    points: Points | None = None
    spatial_index: SpatialIndex | None = None
    near: list[complex] = field(default_factory=list)
    sound: str = "water"

"""A race: who is in it, how each is getting on, and what each rival means to do."""

import math
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from components.world import carried, resource

MOST_RIVALS, MOST_LAPS = 7, 99
PLAYER_NAME = "You"
BIKE_LENGTH = 2.0  # metres behind a bike's place, which is its nose
LEAN_NOTCH, ACCELERATION_NOTCH = 2**-9, 2**-15
"""A rival's Controls are whole numbers of these, so that a replay can hold them in a few bytes."""


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@resource
@dataclass(frozen=True, slots=True)
class Race:
    """With no rivals, there is none."""

    rivals: int = 0
    strength: Strength = Strength.MEDIUM
    laps: int = 1
    """Of a loop. An open road is ridden once."""
    seed: int = 0
    """It draws the riders, the grid and their mistakes."""

    SLOT = 4.0  # metres from each bike on the grid to the next


@resource
@dataclass(slots=True)
class StartingGrid:
    slots: tuple[complex, ...] = ()
    """Where each rival's nose started: its distance, plus `across * 1j`."""


@dataclass(frozen=True, slots=True)
class Character:
    """How a rival rides. None of it changes what their bike can do."""

    pace: float
    """The share that they dare of the speeds that the tyres allow."""
    braking: float
    """The share of the grip that they plan to brake with: more is later."""
    throttle: float
    """The most that they open it."""
    boldness: float
    """From 0, who makes way, to 1, who attacks and defends."""
    errors: float
    """Mistakes a minute."""
    reaction: int = 0
    """Steps that they take to get away."""


@dataclass(frozen=True, slots=True)
class Rival:
    number: int
    """From 1. It goes with the name, in every race."""
    name: str
    character: Character
    slot: int
    """On the grid, from 0 at the front."""


@carried
@dataclass(slots=True)
class Racer:
    """Every bike in a race has one, and so does the player's. Only these touch and shelter each other."""

    finished_at: float | None = None
    """The step at which it crossed the line, to a fraction."""
    speed: float = 0.0
    """The last that it had before then."""
    moved_at: int = 0
    """The last step in which it was not standing still."""
    distances: list[float] = field(default_factory=list)
    """The furthest that it had come at each of the latest whole seconds, for the gaps of those behind."""
    shelter: float = 0.0
    """The share of the air's drag that a slipstream spares it."""
    is_exposed: bool = False
    """A rival is near enough to a solid thing for collisions to be tried."""
    touched_at: int = -1000
    """The last step at which it touched another."""
    touch_speed: float = 0.0
    """How fast the two were closing then."""

    FULL_SHELTER = 0.75  # right behind another


class Mistake(Enum):
    LATE_BRAKING = auto()
    MISSED_GEAR = auto()


class Blocker(NamedTuple):
    """What a rival must stay behind."""

    path: float
    """The furthest that they may be."""
    speed: float
    step: int
    """When it was there."""
    is_standoff: bool = False
    """Waiting will not move it."""


@carried
@dataclass(slots=True)
class Tactics:
    """A rival's. They are kept up while its Controls are replayed, so that it can ride on from any step."""

    groove: int = 0
    """The one that they ride, or are moving to."""
    leaving: int = 0
    """The one that they were last on."""
    detour: float = 0.0
    """Metres to the right of it, round what no groove avoids."""
    blocker: Blocker | None = None
    top_speed: float = math.inf
    mistake: Mistake | None = None
    mistake_step: int = -1000
    stood: int = 0
    """For how many steps they have hardly moved. Those of a standoff count for more."""
    place: complex = 0j
    """Where they were when they last chose."""


class Obstruction(NamedTuple):
    """Something solid that stands on the road or its verge, as a disc."""

    path: float
    across: float
    radius: float


@resource
@carried
@dataclass(slots=True)
class Obstructions:
    """What rivals know to be standing on the road ahead."""

    sections: dict[int, list[Obstruction]] = field(default_factory=dict)
    """By number, for each section of the lap that a rival is looking at."""

    SECTION = 100.0  # metres

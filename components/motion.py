"""What the pose of a solid animal that is awake needs to remember. Nothing here moves anything."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.animals import Act
from components.world import carried

LONGEST_ONSET = 60  # steps that any act takes to blend in


class Poise(NamedTuple):
    """The fields of an Activity that are eased."""

    attention: float = 0.0
    gaze: float = 0.0
    sunk: float = 0.0


@carried
@dataclass(slots=True)
class Carriage:
    """How an animal holds itself: its Conduct, smoothed, so that its pose can blend from act to act."""

    acts: tuple[Act, ...] = ()
    """The latest is last. Those before it may still show through it."""
    poise: Poise = field(default_factory=Poise)
    last_poise: Poise = field(default_factory=Poise)


class Footfall(NamedTuple):
    """Where a foot is."""

    place: complex
    heading: float
    lift: float = 0.0
    """In legs."""


class Swing(NamedTuple):
    """A foot's way through the air."""

    lifted: float
    lands: float
    """Both are counts of strides."""
    peak: float


@carried
@dataclass(slots=True)
class Footfalls:
    """An animal's feet, with an item for each leg in each list. They are empty while it stands square."""

    place: complex
    heading: float
    """The animal's own."""
    strides: float = 0.0
    cadence: float = 0.0
    """The strides of the last step."""
    feet: list[Footfall] = field(default_factory=list)
    last_feet: list[Footfall] = field(default_factory=list)
    swings: list[Swing | None] = field(default_factory=list)
    gaits: list[float] = field(default_factory=list)
    last_gaits: list[float] = field(default_factory=list)
    """How much each of its Repertoire's gaits shows, from 0 to 1."""

"""The animals that an assignment is about."""

from dataclasses import dataclass
from enum import StrEnum


class Nerves(StrEnum):
    STEADY = "steady"
    WARY = "wary"
    SKITTISH = "skittish"


class Giveaway(StrEnum):
    """What an animal notices of a person."""

    SPEED = "speed"
    ENGINE = "engine"
    HORN = "horn"
    OUTLINE = "outline"
    """They are walking upright."""


@dataclass(frozen=True, slots=True)
class Assigned:
    """Marks the staged herd. Whatever their temper, they bolt by these nerves, from people alone."""

    nerves: Nerves
    fears_horn: bool = True
    """Not if it is the horn that brings on what they are to be photographed doing."""


@dataclass(frozen=True, slots=True)
class Bolted:
    """The staged herd's leader has it, from when it first does."""

    step: int
    giveaway: Giveaway
    speed: float
    """The person's, in metres a step."""
    gap: float
    was_coasting: bool


@dataclass(frozen=True, slots=True)
class StartLine:
    """The player's bike has it, on an assignment."""

    distance: float

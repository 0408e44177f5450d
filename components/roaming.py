"""The state of herds that roam by rules 1, as they do in the replays of earlier releases."""

from dataclasses import dataclass

from components.animals import Doing
from components.world import carried


@carried
@dataclass(slots=True)
class Mood:
    """What a herd is about. Its leader has one, but only while the bike is near."""

    herd: int
    """Its position in Herds."""
    until: int
    """The step of its next decision."""
    bolted_at: int = -1000
    wary_until: int = 0
    """Until this step, it is already making off, and nothing startles it anew."""
    may_cross: bool = True
    """It has not yet decided whether to cross the road ahead of the bike."""
    crossing: tuple[float, float] | None = None
    """The stretch of the lap that it blocks, while it crosses the road."""


@carried
@dataclass(slots=True)
class Roaming:
    """An animal's own state, while its herd has a Mood. Speeds are metres a step."""

    place: complex
    target: complex
    mirrored: bool
    sets_off: int = 0
    pace: float = 0.0
    speed: float = 0.0
    gait: Doing = Doing.WALKING
    strides: float = 0.0
    """How many cycles of its gait it has made."""
    then: Doing | None = None
    """What it does at its target, if not just idle there."""
    since: int = 0
    """The step at which it began that."""
    afloat: bool = False

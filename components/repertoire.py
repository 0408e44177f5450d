"""How a kind of solid animal moves, in terms that fit any body.

Angles are degrees, and lengths are in legs: the height of its shoulders and hips. At rest, all are 0.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from components.animals import Doing
from components.values.numbers import STEPS_PER_SECOND

Pair = tuple[float, float]
"""The left, and the right."""


@dataclass(frozen=True)
class Foot:
    ahead: float = 0.0
    up: float = 0.0
    out: float = 0.0
    toe: float = 0.0
    """How far it tips up."""
    loose: float = 0.0
    """From 0, level, to 1, in line with its leg."""
    carried: float = 0.0
    """From 0, where it stands on the ground, to 1, where it goes with the body."""
    hitch: float = 0.0
    """How far ahead the top of the leg slides."""
    folded: int = 0
    """Under an animal that lies: 1 with the foot ahead of the leg's middle joint, or -1 behind it."""


@dataclass(frozen=True)
class Posture:
    """Whatever has a side goes to the right. Half the animals do it all the other way."""

    feet: tuple[Foot, Foot, Foot, Foot] = (Foot(),) * 4
    """Left and right fore, then left and right hind."""
    rise: float = 0.0
    ahead: float = 0.0
    sway: float = 0.0
    lying: float = 0.0
    """At 1, its belly is on the ground."""
    pitch: float = 0.0
    """Its front goes up, about its hips."""
    stoop: float = 0.0
    """It goes down, but comes up again when the animal looks at something."""
    roll: float = 0.0
    keel: float = 0.0
    """It rolls over, legs and all."""
    arch: float = 0.0
    bend: float = 0.0
    """Its back curves upward, and to the side."""
    breath: float = 0.0
    """The share by which its ribs swell."""

    neck: float = 0.0
    crook: float = 0.0
    """The neck's lower half goes back, and its upper half forward."""
    straight: float = 0.0
    """At 1, the neck has lost its own curve."""
    stretch: float = 0.0
    """The share by which the neck is longer."""
    turn: float = 0.0
    """Of the neck and the head together."""
    head: float = 0.0
    """How far it tips up, whatever the neck and the body do."""
    muzzle: float | None = None
    """In place of that, how far above the level its nose points."""
    reach: float | None = None
    """The neck comes down until its lips, or its trunk, are so far above the ground or the water."""
    tilt: float = 0.0
    jaw: float = 0.0
    grind: float = 0.0
    """The jaw opens, and goes sideways."""
    lids: float = 0.0
    """At 1, its eyes are shut."""
    ears: Pair = 0.0, 0.0
    flare: Pair = 0.0, 0.0
    droop: float = 0.0
    """The ears prick forward, swing out from the neck, and hang."""
    trunk: tuple[float, float, float, float] = 0.0, 0.0, 0.0, 0.0
    """Each of its joints curls forward and up."""
    swing: float = 0.0
    """Of the trunk."""

    tail: float = 0.0
    flick: float = 0.0
    swish: float = 0.0
    """The tail lifts, its end curls up, and it goes sideways."""
    spread: Pair = 0.0, 0.0
    """At 1, a wing is out at full span."""
    flap: Pair = 0.0, 0.0
    tips: float = 0.0
    cup: float = 0.0
    """The wings go up, their tips bend up, and their leading edges turn up."""

    intent: float = 0.0
    """At 1, it turns its head for nothing."""
    aloft: float = 0.0
    """At 1, its legs do not bear it, so its gait does not show."""


@dataclass(frozen=True, eq=False)
class Move:
    """A loop of postures, each at so many seconds. The last is where it comes round to the first."""

    keys: tuple[tuple[float, Posture], ...] = ((0.0, Posture()), (1.0, Posture()))
    onset: float = 0.7
    """Seconds to get into it."""
    layers: tuple["Move", ...] = ()
    """Shorter loops that are added to it, such as chewing."""
    gait: "Gait | None" = None
    """For one that bounds along as it does this, with a stride to each loop."""

    def plus(self, *layers: "Move") -> Self:
        return replace(self, layers=(*self.layers, *layers))

    @property
    def steps(self) -> int:
        return round(self.keys[-1][0] * STEPS_PER_SECOND)

    @cached_property
    def arrival(self) -> float:
        """Seconds until it is in its first posture that is not rest."""
        shown = (time for time, posture in self.keys if replace(posture, intent=0) != Posture())
        return max(self.onset, next(shown, 0.0))


@dataclass(frozen=True, eq=False)
class Gait:
    lands: tuple[float, float, float, float] = 0.25, 0.75, 0.0, 0.5
    """How far through a stride each foot comes down."""
    lift: float = 0.13
    sway: Move = Move()
    """What is added to the posture, over a stride."""
    froude: float = 0.0
    """The Froude number from which it is used: the square of the speed, over gravity and a leg's length."""


@dataclass(frozen=True, eq=False)
class Repertoire:
    acts: Mapping[Doing, Move] = field(default_factory=dict)
    """For anything else, it stands."""
    afloat: Mapping[Doing, Move] = field(default_factory=dict)
    """Those that differ in the water."""
    gaits: tuple[Gait, ...] = (Gait(),)
    """From the slowest."""
    fidgets: Move = Move()
    """Added to whatever it does: it breathes, and flicks its ears and its tail."""
    alert: Posture = Posture()
    """Its neck and its head, as it looks at something."""
    widest_gaze: float = 115.0
    floats: bool = False
    """It sits on the water."""

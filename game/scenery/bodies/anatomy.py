"""What there is to say about a kind of animal, and the pieces that most kinds are said with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from game.scenery.bodies.markings import Aspect, Pair, blotch, marking
from game.scenery.bodies.parts import CENTRE, TOP, Grain, Part, Point, Row, column, profile, tube, turned

DARK, IVORY = "#241C1A", "#FFF8E6"

TORSO = Grain(14, (8, 6), (4, 4))
SKULL = Grain(12, (6, 4), (4, 1))
JAW = Grain(8, (4, 1))
EAR = Grain(6, (3, 2))
TAIL = Grain(6, (4, 3))


@dataclass(frozen=True)
class Eye:
    at: Point
    """Roughly: it is set into the skull, along the way that it faces."""
    radius: float
    swing: float = 60.0
    """Degrees out from straight ahead."""
    iris: str = "#4A2C1A"
    rim: str = DARK
    brow: str | None = None
    frown: float = 0.0
    """How far its brow comes down over it, in radii."""


@dataclass(frozen=True)
class Head:
    """It is drawn level, from its joint. Then it is put `at` the neck's end, and nods so many degrees."""

    at: Pair
    nod: float
    skull: Part
    jaw: Part
    """It hinges at its first ring."""
    eye: Eye
    ear: Part | None = None
    parts: tuple[Part, ...] = ()
    jaw_parts: tuple[Part, ...] = ()
    horns: tuple[Part, ...] = ()
    """The parts that the young lack: tusks, antlers and ruffs too."""
    gapes: bool = False
    """It opens its mouth wide enough to be seen from afar."""
    trunk: tuple[Pair, ...] = ()
    """The line of the trunk's bones, if the skull runs on into one."""


@dataclass(frozen=True)
class Limb:
    part: Part
    joints: tuple[float, float, float]
    """How high each is."""
    folds: int
    """1 if its middle joint goes ahead, as a horse's knee does; -1 if it goes back, as a hock does."""
    toes: tuple[Part, ...] = ()


class Build(NamedTuple):
    """Proportions, as multiples of those that were drawn."""

    head: float = 1.0
    muzzle: float = 1.0
    eyes: float = 1.0
    neck: float = 1.0
    length: float = 1.0
    width: float = 1.0
    legs: float = 1.0


FOAL = Build(head=1.2, muzzle=0.85, eyes=1.25, neck=0.9, length=0.76, width=0.85, legs=1.2)
CUB = Build(head=1.35, muzzle=0.85, eyes=1.3, length=0.78, width=1.05, legs=0.9)


@dataclass(frozen=True)
class Anatomy:
    torso: Part
    """From the rump forward, and perhaps on up the neck."""
    neck: tuple[Pair, ...]
    """The line of the neck's bones, as far as the head."""
    head: Head
    hind_leg: Limb
    tail: tuple[Part, ...]
    """The first runs from its root to its tip."""
    foreleg: Limb | None = None
    wing: tuple[Part, ...] = ()
    """The first runs from the shoulder to its tip."""
    parts: tuple[Part, ...] = ()
    """Whatever else bends with the back and the neck."""
    height: float = 1.0
    """The share of the thing's height that it reaches: a doe is as big as a stag, less the antlers."""
    build: Build = field(default_factory=Build)
    dyes: Mapping[str, str] = field(default_factory=dict)
    """Colours to change, wherever they are."""


def hornless(adult: Anatomy, height: float = 1.0) -> Anatomy:
    return replace(adult, head=replace(adult.head, horns=()), height=height)


def young_of(adult: Anatomy, build: Build = FOAL, dyes: Mapping[str, str] | None = None) -> Anatomy:
    return replace(hornless(adult), build=build, dyes={**adult.dyes, **(dyes or {})})


def torso(color: str, *sections: Row, grain: Grain = TORSO) -> Part:
    return profile(color, *sections, grain=grain).shaped(square=0.12)


def crest(color: str, torso: Part, *heights: float, half_width: float) -> Part:
    """A mane that stands so high over each of the torso's last sections."""
    rings = torso.rings[-len(heights) :]
    tops = (rings[:, CENTRE] + rings[:, TOP])[:, :2]
    ups = rings[:, TOP][:, :2] / np.linalg.norm(rings[:, TOP], axis=1, keepdims=True)
    sections = (
        (*top + high * up, *top - high * up / 2, half_width)
        for top, up, high in zip(tops, ups, heights, strict=True)
    )
    return profile(color, *sections, grain=Grain(6, (4, 2))).shaped(square=0.5)


def skull(color: str, *sections: Row, square: float = 0.25, grain: Grain = SKULL) -> Part:
    return profile(color, *sections, grain=grain).shaped(square)


def jaw(color: str, *sections: Row) -> Part:
    return profile(color, *sections, grain=JAW).shaped(square=0.35)


def tail(color: str, *path: Row, wide: float = 1.0, smooth: int = 1) -> Part:
    """Through places that are each ahead, up and a radius."""
    return tube(
        color, *((ahead, up, 0, radius) for ahead, up, radius in path), grain=TAIL, wide=wide, smooth=smooth
    )


def ear(
    color: str,
    inside: str,
    at: Point,
    size: Pair,
    *,
    lean: float,
    swing: float = 35,
    nod: float = 0,
    tip: float = 0.12,
) -> Part:
    """A hollow leaf of that length and breadth, which stands at its root and is then `turned`.

    Its tip has that share of its breadth.
    """
    length, half = size[0], size[1] / 2
    outline = (-0.2, 0.45 + 0.5 * tip), (0.15, 0.7 + 0.4 * tip), (0.48, 1), (0.8, 0.62 + 0.45 * tip), (1, tip)
    rows = ((length * up, -0.55 * half * wide, -0.1 * half * wide, 0, half * wide) for up, wide in outline)
    hollow = blotch(
        *(
            (0.8 * half * x, length * y)
            for x, y in ((0, 0), (1, 0.3), (0.8, 0.75), (0, 1), (-0.8, 0.75), (-1, 0.3))
        )
    )
    leaf = (
        column(color, *rows, grain=EAR).shaped(cup=0.55).marked(marking(inside, hollow, aspect=Aspect.FRONT))
    )
    return leaf.moved(at, turned(nod, swing, lean))

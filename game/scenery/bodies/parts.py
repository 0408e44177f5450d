"""The parts that an animal is carved from. Each is a skin over a row of rings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from components.values.spaces import Floats
from components.values.splines import monotone_spline
from game.scenery.bodies.markings import Marking

Point = tuple[float, float, float]
Row = tuple[float, ...]

# The columns of a ring.
CENTRE, TOP, OUT = slice(0, 3), slice(3, 6), slice(6, 9)  # the last two are from its centre to its edge
PEAR = 9  # how much wider it is at the bottom than at the top


class Grain(NamedTuple):
    """How finely a part is faceted: its sides near by, then its sides and bands further off, or none."""

    sides: int
    middle: tuple[int, int] | None = None
    far: tuple[int, int] | None = None


SMALL = Grain(6)


@dataclass(frozen=True, eq=False)
class Part:
    rings: Floats
    color: str
    grain: Grain
    markings: tuple[Marking, ...] = ()
    square: float = 0.0
    """From 0, for oval rings, toward 1, for oblong ones."""
    cup: float = 0.0
    """How far its rings' sides curl toward their top, for their width: an ear is hollow."""
    shag: float = 0.0
    """How far every other corner stands out, for its ring's size: a mane's locks, or wool."""
    is_eye: bool = False
    axes: Floats = field(default_factory=lambda: np.eye(3))
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    """Where it is put, once it is marked."""

    @property
    def is_paired(self) -> bool:
        """Any other lies on the centre line, and is its own mirror image."""
        return bool(self.placed(self.rings[:, CENTRE])[:, 2].any())

    @property
    def outline(self) -> Floats:
        """The top and the bottom of each ring, where it is put."""
        centres, tops = self.rings[:, CENTRE], self.rings[:, TOP]
        return self.placed(np.concatenate((centres + tops, centres - tops)))

    def placed(self, points: Floats) -> Floats:
        return points @ self.axes + self.origin

    def moved(self, origin: Point | Floats, axes: Floats) -> Self:
        return replace(self, axes=self.axes @ axes, origin=self.origin @ axes + origin)

    def marked(self, *markings: Marking) -> Self:
        """Later markings cover earlier ones."""
        return replace(self, markings=(*self.markings, *markings))

    def dyed(self, dyes: Mapping[str, str]) -> Self:
        markings = tuple(replace(each, color=dyes.get(each.color, each.color)) for each in self.markings)
        return replace(self, color=dyes.get(self.color, self.color), markings=markings)

    def shaped(self, square: float = 0.0, cup: float = 0.0, shag: float = 0.0) -> Self:
        return replace(self, square=square, cup=cup, shag=shag)


def _about(axis: int, degrees: float) -> Floats:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.roll(((1, 0, 0), (0, cos, sin), (0, -sin, cos)), axis, axis=(0, 1))


def turned(nod: float = 0.0, swing: float = 0.0, lean: float = 0.0) -> Floats:
    """Axes, from degrees: its front swings out, then its top leans out, and then its front nods down."""
    axes: Floats = _about(1, -swing) @ _about(0, lean) @ _about(2, -nod)
    return axes


def _table(rows: tuple[Row, ...], columns: int) -> Floats:
    return np.array([(*row, *[0] * (columns - len(row))) for row in rows], float)


def _rings(tops: Floats, bottoms: Floats, outs: Floats, pears: Floats | float = 0.0) -> Floats:
    return np.column_stack(
        ((tops + bottoms) / 2, (tops - bottoms) / 2, outs, np.broadcast_to(pears, len(tops)))
    )


def profile(color: str, *sections: Row, grain: Grain) -> Part:
    """A part on the centre line, drawn from the side.

    A section is its top's ahead and up, its bottom's ahead and up, its half width, and perhaps its PEAR.
    """
    table = _table(sections, 6)
    tops, bottoms = (np.pad(table[:, ends], ((0, 0), (0, 1))) for ends in ([0, 1], [2, 3]))
    return Part(_rings(tops, bottoms, np.outer(table[:, 4], (0, 0, 1)), table[:, 5]), color, grain)


def column(color: str, *sections: Row, grain: Grain) -> Part:
    """An upright part. A section is its up, its back and front, how far out it is, and its half width."""
    table = _table(sections, 6)
    rings = _rings(table[:, [2, 0, 3]], table[:, [1, 0, 3]], np.outer(table[:, 4], (0, 0, 1)), table[:, 5])
    return Part(rings, color, grain)


def plate(color: str, *sections: Row, grain: Grain) -> Part:
    """A part that lies along a flank.

    A section is its ahead, its top's up and out, its bottom's up and out, and its half thickness.
    """
    table = _table(sections, 6)
    return Part(_rings(table[:, :3], table[:, [0, 3, 4]], np.outer(table[:, 5], (0, 0, 1))), color, grain)


def tube(color: str, *path: Row, grain: Grain, wide: float = 1.0, smooth: int = 1) -> Part:
    """A round part, through places that are each ahead, up, out and a radius.

    It is `wide` times as broad from side to side, and curves through `smooth` bands from place to place.
    """
    table = _table(path, 4)
    if smooth > 1:
        steps = np.arange(len(path))
        table = monotone_spline(steps, table, np.linspace(0, steps[-1], smooth * steps[-1] + 1))
    centres, radii = table[:, :3], table[:, 3:]
    along = _unit(np.gradient(centres, axis=0))
    outs = [np.eye(3)[2 if abs(along[0, 2]) < 0.8 else 0]]
    for direction in along:  # each ring is turned as little as it can be from the one before
        outs.append(_unit(outs[-1] - direction * (outs[-1] @ direction)))
    tops = radii * np.cross(outs[1:], along)
    return Part(_rings(centres + tops, centres - tops, wide * radii * outs[1:]), color, grain)


def spike(color: str, base: Point, tip: Point, radius: float, wide: float = 1.0, sides: int = 4) -> Part:
    """A tooth, a claw or a lock of hair."""
    return tube(color, (*base, radius), (*tip, 0), grain=Grain(sides), wide=wide)


def lump(color: str, centre: Point, radii: Point, grain: Grain = SMALL, bands: int = 3) -> Part:
    """An egg, with those radii ahead, up and out."""
    angles = np.linspace(0.45, np.pi - 0.45, bands + 1)[:, None]
    centres = centre - np.cos(angles) / np.cos(0.45) * (radii[0], 0, 0)
    tops = np.sin(angles) * (0, radii[1], 0)
    return Part(_rings(centres + tops, centres - tops, np.sin(angles) * (0, 0, radii[2])), color, grain)


def _unit(vectors: Floats) -> Floats:
    units: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units

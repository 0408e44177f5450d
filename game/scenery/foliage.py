"""The pieces that plants are made of. Each covers much the same area at every level of detail."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.values import mesh
from components.values.color import Color
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, Point, Triple, ears, fan, polygon

SCALLOP = 0.36  # how far a lobe bulges, in its own widths
SUNLIGHT = np.array((0.2, 0.17, 0.0))  # leaves that are lit more than their own colour turn a little yellow

Joint = tuple[float, float, float]
"""Right, up and thickness."""


class Clump(NamedTuple):
    """A mass of leaves: an oval with a scalloped edge, lit from above."""

    x: float
    y: float
    half_width: float
    half_height: float
    tone: float = 1.0
    lobes: int = 9
    belly: float = 0.75
    """Its depth below its middle, as a share of its height above."""
    shading: float = 0.2
    """How much lighter its top is than its middle."""

    def _rim(self, angles: Sequence[float]) -> list[complex]:
        return [
            complex(
                self.x + self.half_width * math.cos(angle),
                self.y + self.half_height * math.sin(angle) * (1 if math.sin(angle) > 0 else self.belly),
            )
            for angle in angles
        ]

    def _notches(self) -> list[complex]:
        """Where the lobes meet: about evenly round the rim, however flat it is."""
        angles = np.linspace(0, math.tau, 65)
        walked = np.concatenate(([0], np.abs(np.diff(self._rim(angles.tolist()))).cumsum()))
        lobes = np.arange(self.lobes)
        shares = (lobes + 0.5 + 0.2 * np.sin(2.4 * lobes + 7 * self.x + 3 * self.y)) / self.lobes
        return self._rim(np.interp(shares * walked[-1], walked, angles).tolist())

    def outline(self, steps: int) -> list[complex]:
        """With this many edges to a lobe."""
        notches, points = self._notches(), []
        half_arc = 2 * math.atan(2 * SCALLOP)
        for start, end in pairwise([*notches, notches[0]]):
            flatter = self.belly if (start + end).imag / 2 < self.y else 1.0
            for step in range(steps):
                angle = half_arc * (2 * step / steps - 1)
                on, out = math.sin(angle), (math.cos(angle) - math.cos(half_arc)) * flatter
                out *= (
                    1 + 0.5 / steps**2
                )  # chords lose area, which would show when the level of detail changes
                points.append((start + end) / 2 + (end - start) * complex(on, -out) / 2 / math.sin(half_arc))
        return points

    def _painted(self, points: Sequence[complex], triples: list[Triple]) -> Floats32:
        offsets = [point - complex(self.x, self.y) for point in points]
        lit = [offset.imag / self.half_height - 0.25 * offset.real / self.half_width for offset in offsets]
        fills: list[Fill] = [Paint(self.tone + self.shading * share) for share in lit]
        triangles = polygon([(point.real, max(point.imag, 0)) for point in points], fills, triples)
        triangles[..., mesh.LIT] = (triangles[..., mesh.PAINT, None] - 0.9).clip(0) * SUNLIGHT
        return triangles

    def leafy(self, steps: int) -> Floats32:
        rim = self.outline(steps)
        notches = range(0, len(rim), steps)
        lobes = ([(notch + step) % len(rim) for step in range(steps + 1)] for notch in notches)
        return self._painted(rim, [*ears(rim, notches), *(each for lobe in lobes for each in fan(lobe))])

    def plain(self, sides: int) -> Floats32:
        """With no lobes, but the same area."""
        centre = complex(self.x, self.y)
        rim = self._rim([math.pi / 2 + math.tau * (side + 0.5) / sides for side in range(sides)])
        gain = _area(self.outline(6)) / _area(rim)
        # Lobes are as deep all round, so they add more to a flat clump's height than to its width.
        share = self.half_height / (self.half_width + self.half_height)
        offsets = [point - centre for point in rim]
        rim = [centre + complex(each.real * gain**share, each.imag * gain ** (1 - share)) for each in offsets]
        return self._painted(rim, ears(rim, range(sides)))


def _area(outline: Sequence[complex]) -> float:
    return sum((a.conjugate() * b).imag for a, b in pairwise([*outline, outline[0]])) / 2


def limb(joints: Sequence[Joint], bark: str, shading: float = 0.25) -> Floats32:
    """A trunk or branch that tapers and bends. Like a rod, it fades rather than flickers."""
    light, dark = Color.of(bark).times(1 + shading), Color.of(bark).times(1 - shading)
    lengths = []
    for (*low, below), (*high, above) in pairwise(joints):
        length = polygon([low, low, high, high], [light, dark, dark, light])
        length[..., mesh.ROD_X] = np.array([(-below, below, above), (-below, above, -above)]) / 2
        lengths.append(length)
    return np.concatenate(lengths)


def blade(foot: Point, tip: Point, width: float, root: Fill, point: Fill) -> Floats32:
    """One triangle, for a blade of grass."""
    x, y = foot
    return polygon([(x - width / 2, y), (x + width / 2, y), tip], [root, root, point])


def top(parts: Sequence[Floats32]) -> float:
    return float(np.concatenate(parts)[..., mesh.Y].max())


class Spire(NamedTuple):
    """A spruce's boughs: a cone of skirts, each of which lies in the shade of the one above."""

    x: float
    bottom: float
    top: float
    half_width: float
    tone: float = 1.0
    tiers: int = 8

    def _paint(self, depth: float, across: float, lit: float = 0.0) -> Paint:
        return Paint(self.tone * (1.14 - 0.34 * depth - 0.14 * across + lit))

    def _corner(self, depth: float, across: float) -> Point:
        return self.x + self.half_width * across, self.top + (self.bottom - self.top) * depth

    def plain(self) -> Floats32:
        places = (0, 0), (1, -1.02), (1, 1.02)
        return polygon([self._corner(*place) for place in places], [self._paint(*place) for place in places])

    def tiered(self, points: int) -> list[Floats32]:
        """With this many points along each skirt's hem, of which every other is a notch."""
        skirts = []
        for tier in reversed(range(self.tiers)):
            tip, hem = max(tier - 1.3, 0) / self.tiers, (tier + 1) / self.tiers
            reach = hem + (0.2 + 0.1 * math.sin(2.4 * tier + self.x)) / self.tiers
            places = [(tip, 0.0, -0.3 * (tier > 0))]
            for number, across in enumerate(np.linspace(-1, 1, points)):
                is_notch = number % 2
                ripple = (0.1 - 0.26 * is_notch) * (1 - across**4) / self.tiers
                places.append((hem + ripple, reach * across, 0.08))
            corners = [self._corner(min(depth, 1), across) for depth, across, _ in places]
            skirts.append(polygon(corners, [self._paint(*place) for place in places]))
        return skirts

"""A part's facets, at a level of detail."""

from typing import NamedTuple

import numpy as np

from components.values.body import NEAR
from components.values.color import Color
from components.values.spaces import Floats, Ints, Mask
from game.scenery.bodies.parts import CENTRE, OUT, PEAR, TOP, Part

# The columns of a corner.
PLACE = slice(0, 3)  # then come how far along the part it is and how far round, for Aspect.UNROLLED
LINK = 5  # its place in its chain of bones: at 1.5, it goes half with the second and half with the third


class Skin(NamedTuple):
    corners: Floats
    """(facet, 4, column), anticlockwise from outside. A triangle has its last corner twice."""
    normals: Floats
    colors: Floats

    def only(self, rows: Ints | Mask) -> "Skin":
        return Skin(*(each[rows] for each in self))

    def split(self, which: Mask) -> "Skin":
        """With those facets halved into triangles."""
        chosen = self.only(which)
        halves = [chosen._replace(corners=chosen.corners[:, half]) for half in ([0, 1, 2, 2], [0, 2, 3, 3])]
        whole = joined([self.only(~which), *halves])
        return whole.only(np.linalg.norm(_areas(whole.corners), axis=1) > 1e-6)


def joined(skins: list[Skin]) -> Skin:
    return Skin(*map(np.concatenate, zip(*skins, strict=True)))


def rgb(color: str) -> Floats:
    return np.array(Color.of(color).paint()[:3])


def distances_along(points: Floats) -> Floats:
    return np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())


def _areas(corners: Floats) -> Floats:
    """As vectors that point out of them."""
    a, b, c, d = corners[..., PLACE].swapaxes(0, 1)
    return np.cross(c - a, d - b) / 2


def _resampled(rings: Floats, along: Floats, wanted: Floats) -> Floats:
    return np.column_stack([np.interp(wanted, along, each) for each in rings.T])


def _fewer(rings: Floats, bands: int) -> Floats:
    """The rings that matter most to its outline and its joints, sized so that it keeps its bulk."""
    along, kept = rings[:, -2], [0, len(rings) - 1]
    telling = np.column_stack((rings[:, :PEAR], rings[:, -1] * along[-1] / 12))
    while len(kept) <= min(bands, len(rings) - 1):
        errors = np.linalg.norm(telling - _resampled(telling[kept], along[kept], along), axis=1)
        errors[kept] = -1
        kept = sorted([*kept, int(errors.argmax())])
    samples, fewer, sizes = np.linspace(0, along[-1], 32), rings[kept], slice(TOP.start, OUT.stop)
    shares = _resampled(np.eye(len(kept)), along[kept], samples)
    fitted = np.linalg.lstsq(shares, _resampled(rings[:, sizes], along, samples))[0]
    growth = np.linalg.norm(fitted, axis=1) / (np.linalg.norm(fewer[:, sizes], axis=1) + 1e-9)
    fewer[:, sizes] *= growth.clip(max=1 + 0.8 / bands)[:, None]  # a tip stays a tip
    return fewer


def _grid(part: Part, rings: Floats, sides: int) -> Floats:
    """(ring, side, column). A part on the centre line has only its right half."""
    steps = np.arange((sides if part.is_paired else sides // 2) + 1)
    angles = 2 * np.pi * steps / sides
    out, up = (
        np.sign(wave) * np.abs(wave.round(9)) ** (1 - part.square)
        for wave in (np.sin(angles), np.cos(angles))
    )
    outs = (out * (1 - rings[:, PEAR, None] * up))[..., None] * rings[:, None, OUT]
    tops = up[:, None] * rings[:, None, TOP]
    depths, widths = (np.linalg.norm(rings[:, axis], axis=1)[:, None] for axis in (TOP, OUT))
    curls = (part.cup * out**2 * widths / (depths + 1e-9))[..., None] * rings[:, None, TOP]
    locks = 1 + part.shag * (-1.0) ** np.add.outer(np.arange(len(rings)), steps)[..., None]
    places = rings[:, None, CENTRE] + (tops + outs) * locks + curls
    around = (np.pi / 2 - angles) * (depths + widths) / 2
    return np.dstack(
        np.broadcast_arrays(*np.moveaxis(places, -1, 0), rings[:, -2, None], around, rings[:, -1, None])
    )


def _cap(ring: Floats, is_whole: bool) -> Floats:
    last = len(ring) - 1 - is_whole
    return ring.take([(0, at, at + 1, min(at + 2, last)) for at in range(1, last, 2)], axis=0)


def skin_of(part: Part, links: Floats, detail: int) -> Skin | None:
    """Before it is marked or placed. `links` has the LINK of each ring. None, if it is not shown."""
    rings = np.column_stack((part.rings, distances_along(part.rings[:, CENTRE]), links))
    sides = part.grain.sides
    if detail == NEAR and not sides:
        return None
    if detail != NEAR:
        coarse = (part.grain.middle, part.grain.far)[detail - 1]
        if coarse is None:
            return None
        sides, rings = coarse[0], _fewer(rings, coarse[1])
        rings[:, OUT] *= 1 + 2 / sides**2  # a few flat sides hold less than a round one
    grid = _grid(part, rings, sides)
    quads = [
        np.stack((grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]), axis=2).reshape(
            -1, 4, LINK + 1
        )
    ]
    if detail == NEAR or not part.is_paired:
        quads += _cap(grid[0], part.is_paired)[:, ::-1], _cap(grid[-1], part.is_paired)
    corners = np.concatenate(quads)
    handedness = np.cross(rings[:-1, TOP], rings[:-1, OUT]) * np.diff(rings[:, CENTRE], axis=0)
    corners = corners if handedness.sum() > 0 else corners[:, ::-1]
    skin = Skin(corners, corners[:, 0, PLACE], np.tile(rgb(part.color), (len(corners), 1)))
    skin = skin.split(np.full(len(corners), part.shag > 0))
    return skin._replace(normals=_areas(skin.corners))

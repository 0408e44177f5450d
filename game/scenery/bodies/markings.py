"""The markings of a coat: flat shapes, which are projected onto a part and cut into its facets."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
import shapely
from shapely import Geometry, affinity

Pair = tuple[float, float]
BEYOND = 1000.0  # further than any part reaches


class Aspect(Enum):
    """Where a marking is seen from: the columns of a corner that are its x and y, and what faces that way."""

    SIDE = (0, 1), (0, 0, 0)
    """Ahead and up. It goes right through."""
    FRONT = (2, 1), (1, 0, 0)
    BEHIND = (2, 1), (-1, 0, 0)
    """Both out and up."""
    ABOVE = (0, 2), (0, 1, 0)
    BELOW = (0, 2), (0, -1, 0)
    """Both ahead and out."""
    UNROLLED = (3, 4), (0, 0, 0)
    """Along the part from its first ring, and round it from the middle of its outer side."""


@dataclass(frozen=True)
class Marking:
    color: str
    shape: Geometry
    aspect: Aspect = Aspect.SIDE
    coarse: Geometry | None = None
    """What is cut in its place in the middle distance. With none, it only tints the facets there."""


def marking(color: str, *shapes: Geometry, aspect: Aspect = Aspect.SIDE, bold: bool = False) -> Marking:
    """A bold one keeps its edges in the middle distance."""
    shape = shapely.union_all(shapes)
    return Marking(color, shape, aspect, shape.simplify(0.05 * _size(shape)) if bold else None)


def _size(shape: Geometry) -> float:
    """Its least extent, leaving out those that have no end."""
    left, bottom, right, top = shapely.bounds(shape)
    return float(min(right - left, top - bottom, BEYOND / 10))


def patch(*corners: Pair) -> Geometry:
    return shapely.Polygon(corners)


def blotch(*corners: Pair) -> Geometry:
    """A patch with its corners rounded off."""
    here = np.array(corners)
    step = np.roll(here, -1, axis=0) - here
    return shapely.Polygon(np.stack((here + step / 4, here + 3 * step / 4), axis=1).reshape(-1, 2))


def spot(x: float, y: float, radius: float, tall: float = 1.0, turn: float = 0.0, sides: int = 8) -> Geometry:
    """It is `tall` times as high as it is wide, and then turned anticlockwise by so many degrees."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    outline = shapely.Polygon(
        np.column_stack((x + radius * np.sin(angles), y + tall * radius * np.cos(angles)))
    )
    return affinity.rotate(outline, turn, (x, y))


def stripe(width: float, *path: Pair, ends: Pair = (1.0, 0.0)) -> Geometry:
    """A stroke of a brush. Its ends have those shares of its width."""
    points = np.array(path, float)
    along = np.gradient(points, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    across *= width / 2 * np.array([ends[0], *[1] * (len(path) - 2), ends[1]])[:, None]
    return shapely.Polygon([*(points + across), *(points - across)[::-1]]).buffer(0)


def line(width: float, *path: Pair) -> Geometry:
    """A crease, which fades at both ends."""
    return stripe(width, *path, ends=(0.3, 0.3))


def between(low: float, high: float) -> Geometry:
    return shapely.box(-BEYOND, low, BEYOND, high)


def below(up: float) -> Geometry:
    return between(-BEYOND, up)


def above(up: float) -> Geometry:
    return between(up, BEYOND)


def beyond(ahead: float) -> Geometry:
    return shapely.box(ahead, -BEYOND, BEYOND, BEYOND)


def under(*edge: Pair) -> Geometry:
    """All that is below a line, which runs from back to front."""
    return patch((edge[0][0], -BEYOND), *edge, (edge[-1][0], -BEYOND))


def hoops(first: float, last: float, count: int) -> Geometry:
    """Bands as wide as their gaps. Unrolled, they ring a horn."""
    edges = np.linspace(first, last, 2 * count).reshape(-1, 2)
    return shapely.MultiPolygon([shapely.box(start, -BEYOND, end, BEYOND) for start, end in edges])


def paving(corner: Pair, opposite: Pair, size: float, gap: float) -> Geometry:
    """Irregular tiles of about that size, which fill a box: a giraffe's patches."""
    xs, ys = np.meshgrid(
        *(np.arange(low, high, size, dtype=float) for low, high in zip(corner, opposite, strict=True))
    )
    xs[::2] += size / 2
    seeds = np.column_stack((xs.ravel(), ys.ravel()))
    seeds += np.random.default_rng(0).uniform(-0.27, 0.27, seeds.shape) * size
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(seeds)))
    tiles = shapely.buffer(
        shapely.intersection(cells, shapely.box(*corner, *opposite)), -gap / 2, join_style="mitre"
    )
    return shapely.MultiPolygon(list(shapely.simplify(tiles[~shapely.is_empty(tiles)], size / 12)))

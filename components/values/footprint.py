"""Where a solid meets the ground, worked out from its mesh.

Footprints decide sport replays, and what `keep_clear` leaves out. They are rounded, and a test holds each
shipped kind's to its recorded value.
"""

import cmath
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.values.mesh import ROD_X, Mesh, X, Y, Z
from components.values.spaces import Floats, Points

ON_GROUND = 0.002  # in heights of the thing, as all lengths here are
DIGITS = 4


class Footprint(NamedTuple):
    """Walls, each a line with a thickness. A post is a wall of no length. Places are `ahead + right * 1j`."""

    starts: Points
    ends: Points
    radii: Floats
    """Half of each one's thickness."""

    @property
    def reach(self) -> float:
        return float((np.maximum(np.abs(self.starts), np.abs(self.ends)) + self.radii).max(initial=0))

    def placed(
        self, place: complex, bearing: float, height: float, length: float, mirrored: bool
    ) -> "Footprint":
        """In metres, for a thing whose Sprite has this height, length and mirroring."""
        depth, breadth, turn = length or height, -height if mirrored else height, cmath.rect(1, bearing)
        starts, ends = (place + (each.real * depth + 1j * breadth * each.imag) * turn for each in self[:2])
        return Footprint(starts, ends, self.radii * height)


Wall = tuple[complex, complex, float]


def _walls(mesh: Mesh) -> set[Wall]:
    """The lower edge of each triangle that rises from the ground. A view has only the faces seen from it."""
    triangles = np.concatenate(mesh.details[0].views)
    is_low = triangles[..., Y] < ON_GROUND
    rising = is_low.any(axis=1) & ~is_low.all(axis=1)
    walls: set[Wall] = set()
    for corners in triangles[rising][..., (Z, X, Y, ROD_X)].astype(float).round(DIGITS).tolist():
        feet = sorted((ahead, right) for ahead, right, up, _ in corners if up < ON_GROUND)
        radius = max((abs(rod) for _, _, up, rod in corners if up < ON_GROUND), default=0.0)
        if radius or len(set(feet)) > 1:
            walls.add((complex(*feet[0]), complex(*feet[-1]), radius))
    return walls


def _lies_in(part: Wall, whole: Wall) -> bool:
    start, end, radius = whole
    detours = (abs(point - start) + abs(end - point) - abs(end - start) for point in part[:2])
    return part[2] <= radius and max(detours) < 1e-6


@lru_cache(256)
def footprint_of(mesh: Mesh) -> Footprint:
    kept: list[Wall] = []
    longest_first = sorted(_walls(mesh), key=lambda w: (-abs(w[1] - w[0]), -w[2], str(w)))
    for wall in longest_first:  # doors and plinths lie in the walls that they are painted on
        if not any(_lies_in(wall, other) for other in kept):
            kept.append(wall)
    starts, ends, radii = np.array(kept, complex).reshape(-1, 3).T
    return Footprint(starts, ends, radii.real)

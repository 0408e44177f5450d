"""What animals stir up, and their eyes' shine: small shapes that are painted among the things."""

import numpy as np
from numpy.typing import ArrayLike

from components.frame import Renderings, Sightings
from components.values import mesh
from components.values.instances import INSTANCE, NO_OWNER
from components.values.lens import NEAR_PLANE
from components.values.mesh import Mesh
from components.values.spaces import FORWARD, RIGHT, UP, Floats, Ints, Points, Rows
from components.values.variants import number_of
from components.world import the
from systems.common.discs import disc


def paintable(points: Points, covers: Floats, corners: Ints, upward: int = mesh.Y) -> Mesh:
    """A shape that takes its instance's colour. It faces the screen, or with `mesh.Z` it lies flat."""
    vertices = np.zeros((len(points), mesh.ATTRIBUTES), np.float32)
    vertices[:, mesh.X], vertices[:, upward] = points.real, points.imag
    vertices[:, mesh.PAINT] = vertices[:, mesh.COVER] = covers
    return Mesh((mesh.Detail((vertices[corners],)),))


def soft_disc(sides: int, rim: float) -> Mesh:
    """It fades to that share at its edge."""
    points, rings, corners = disc([1], sides)
    return paintable(points, np.where(rings, rim, 1.0), corners)


def particles(owners: Ints, centres: Floats, radii: Floats, colors: ArrayLike, opacities: Floats) -> Rows:
    """(owner, particle) of them, in metres from the eye, and in the light of those rows of Sightings."""
    sightings, rows = the(Sightings), np.zeros(centres.shape[:2], INSTANCE)
    rows["foot"], rows["rise"] = centres[..., FORWARD] + 1j * centres[..., RIGHT], centres[..., UP]
    rows["height"], rows["hidden"], rows["page"] = radii, -2 * radii, -1
    rows["color"], rows["opacity"] = colors, opacities * sightings.opacity[owners, None]
    rows["light"], rows["haze"] = sightings.light[owners, None], sightings.haze[owners, None]
    return rows.ravel()


def scatter(shape: Mesh, rows: Rows) -> None:
    """Add them to the frame."""
    rows, renderings = rows[(rows["opacity"] > 0) & (rows["foot"].real > NEAR_PLANE)], the(Renderings)
    if len(rows):
        variants = np.full(len(rows), number_of(renderings.instances.table.include(shape), 0, 0))
        renderings.instances = renderings.instances.followed_by(rows, variants, np.full(len(rows), NO_OWNER))

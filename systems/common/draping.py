"""Lay marks and light over hills."""

from components.frame import Camera
from components.values.spaces import Floats, Points
from components.values.terrain import Surface, Terrain

OVERHEAD = 3.0  # metres; a bridge that is higher than this above a mark's own ground does not catch it


def under(terrain: Terrain, camera: Camera, points: Points, ground: Floats | float | None = None) -> Surface:
    """What lies under places seen from the camera, near ground of that elevation or else the camera's own.

    The results have the shape of `points`, and the heights are above the ground under the camera.
    """
    below = (camera.elevation if ground is None else ground) + OVERHEAD
    heights, slopes, materials = terrain.surface(camera.on_map(points.ravel()), below)
    shape = points.shape
    return Surface(
        (heights - camera.elevation).reshape(shape), slopes.reshape(shape), materials.reshape(shape)
    )

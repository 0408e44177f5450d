"""Cut what lies on the ground to the view, and project it. A flat level's ground curves, as a planet's does.

Reads Camera and Land; writes DrawList and Ground.
"""

import esper
import numpy as np

from components.frame import Camera, DrawList, Ground
from components.level import Land
from components.values.lens import HORIZON, cut_to_view, drop, project
from components.values.spaces import (
    FLAT_COLUMNS,
    FORWARD,
    RIGHT,
    UP,
    Ints,
    RiderTriangles,
    ScreenTriangles,
    TrianglesAhead,
)
from components.world import the

# The depth test takes marks on hills to be this share of their distance, so that the hill never hides them.
LAID_DEPTH, DRAPED_DEPTH, SHADOW_DEPTH = 0.97, 0.8, 0.7
NOTHING = np.empty((0, 3, FLAT_COLUMNS), np.float32)


def round_planet(triangles: RiderTriangles, eye_height: float) -> tuple[TrianglesAhead, Ints]:
    right, forward = triangles[..., RIGHT], triangles[..., FORWARD]
    distances = np.sqrt(right * right + forward * forward)
    triangles[..., UP] -= eye_height + drop(distances)
    return cut_to_view(triangles, np.subtract(HORIZON, distances, dtype=np.float32))


def over_hills(triangles: RiderTriangles, ground: Ground, eye_height: float) -> tuple[TrianglesAhead, Ints]:
    """Scaling a place toward the eye changes its depth, and not where it is on the screen."""
    draped = set(map(id, ground.draped))
    shares = [DRAPED_DEPTH if id(patch) in draped else LAID_DEPTH for patch in ground.patches]
    shares += [SHADOW_DEPTH] * len(ground.shadows)
    scales = np.array(shares, np.float32).repeat(
        np.array([3 * len(patch) for patch in ground.patches + ground.shadows], np.intp)
    )
    corners = triangles.reshape(-1, FLAT_COLUMNS)
    corners[:, UP] -= eye_height
    for column in (RIGHT, UP, FORWARD):
        corners[:, column] *= scales
    return cut_to_view(triangles, triangles[..., FORWARD])


class ProjectGround(esper.Processor):
    def process(self) -> None:
        ground, camera, draw = the(Ground), the(Camera), the(DrawList)
        triangles = RiderTriangles(np.concatenate([NOTHING, *ground.patches, *ground.shadows]))
        if the(Land).is_hilly:
            ahead, sources = over_hills(triangles, ground, camera.height)
        else:
            ahead, sources = round_planet(triangles, camera.height)
        projected, unshaded = (
            project(ahead, camera.focal),
            sources.searchsorted(sum(map(len, ground.patches))),
        )
        draw.ground, draw.shadows = [ScreenTriangles(projected[:unshaded])], projected[unshaded:]
        ground.patches, ground.surfaces, ground.draped, ground.shadows = [], [], [], []

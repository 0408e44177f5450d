"""Cut what lies on the ground to the view, and project it. A flat level's ground curves, as a planet's does.

Reads Camera and Land; writes DrawList and Ground.
"""

import esper
import numpy as np

from components.frame import Camera, DrawList, Ground
from components.level import Land
from components.values.lens import HORIZON, cut_to_view, drop, project
from components.values.spaces import FLAT_COLUMNS, FORWARD, RIGHT, UP, RiderTriangles, TrianglesAhead
from components.world import the

# The depth test takes marks on hills to be this share of their distance, so that the hill never hides them.
LAID_DEPTH, DRAPED_DEPTH = 0.97, 0.8
NOTHING = np.empty((0, 3, FLAT_COLUMNS), np.float32)


def round_planet(patches: list[RiderTriangles], eye_height: float) -> TrianglesAhead:
    triangles = RiderTriangles(np.concatenate(patches))
    right, forward = triangles[..., RIGHT], triangles[..., FORWARD]
    distances = np.sqrt(right * right + forward * forward)
    triangles[..., UP] -= eye_height + drop(distances)
    return cut_to_view(triangles, np.subtract(HORIZON, distances, dtype=np.float32))[0]


def over_hills(
    patches: list[RiderTriangles], draped: list[RiderTriangles], eye_height: float
) -> TrianglesAhead:
    """Scaling a place toward the eye changes its depth, and not where it is on the screen."""
    for patch in patches:
        patch[..., UP] -= eye_height
        patch[..., : FORWARD + 1] *= DRAPED_DEPTH if any(patch is each for each in draped) else LAID_DEPTH
    triangles = RiderTriangles(np.concatenate([NOTHING, *patches]))
    return cut_to_view(triangles, triangles[..., FORWARD])[0]


class ProjectGround(esper.Processor):
    def process(self) -> None:
        ground, camera = the(Ground), the(Camera)
        ahead = (
            over_hills(ground.patches, ground.draped, camera.height)
            if the(Land).is_hilly
            else round_planet(ground.patches, camera.height)
        )
        ground.patches, ground.surfaces, ground.draped = [], [], []
        the(DrawList).ground = [project(ahead, camera.focal)]

"""Bend the ground round the planet, cut it to the view and project it.

Reads Camera; writes DrawList and Ground.
"""

import esper
import numpy as np

from components.frame import Camera, DrawList, Ground
from components.values.lens import EYE_HEIGHT, HORIZON, cut_to_view, drop, project
from components.values.spaces import FORWARD, RIGHT, UP, RiderTriangles
from components.world import the


class ProjectGround(esper.Processor):
    def process(self) -> None:
        ground = the(Ground)
        triangles = RiderTriangles(np.concatenate(ground.patches))
        ground.patches, ground.surfaces = [], []
        right, forward = triangles[..., RIGHT], triangles[..., FORWARD]
        distances = np.sqrt(right * right + forward * forward)
        triangles[..., UP] -= EYE_HEIGHT + drop(distances)
        ahead, _ = cut_to_view(triangles, np.subtract(HORIZON, distances, dtype=np.float32))
        the(DrawList).ground = [project(ahead, the(Camera).focal)]

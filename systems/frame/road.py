"""Lay the paving that is in view. Reads Camera, Daylight, Palette and Road; writes Ground."""

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground
from components.level import Palette, Road
from components.values.lens import HORIZON
from components.values.spaces import QUAD_CORNERS, MapPoints
from components.world import the


class LayRoad(esper.Processor):
    def process(self) -> None:
        paving, camera, ground = the(Road).paving, the(Camera), the(Ground)
        near = paving.spatial_index.near(camera.place)
        middles, radii = camera.sees(MapPoints(paving.middles[near])), paving.radii[near]
        ground.strips = near[camera.spans(middles, radii) & (np.abs(middles) - radii < HORIZON)]
        corners = paving.corners[ground.strips[:, None, None], QUAD_CORNERS]
        paint = the(Palette).road.times(the(Daylight).light).paint()
        ground.surfaces.append(ground.lay(camera.sees(corners), paint))

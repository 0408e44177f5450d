"""Lay the paving that is in view. Reads Air, Camera, Daylight, Land, Palette and Road; writes Ground."""

import esper
import numpy as np

from components.air import Air
from components.daylight import Daylight
from components.frame import Camera, Ground
from components.level import Land, Palette, Road
from components.values.lens import HORIZON
from components.values.spaces import QUAD_CORNERS, MapPoints
from components.values.weather import DARKENING
from components.world import the


class LayRoad(esper.Processor):
    def process(self) -> None:
        if the(Land).is_hilly:  # the road is part of the terrain
            return
        road, camera, ground = the(Road), the(Camera), the(Ground)
        paving = road.paving
        near = paving.spatial_index.near(camera.place)
        middles, radii = camera.sees(MapPoints(paving.middles[near])), paving.radii[near]
        strips = near[camera.spans(middles, radii) & (np.abs(middles) - radii < HORIZON)]
        corners = paving.corners[strips[:, None, None], QUAD_CORNERS]
        palette, light = the(Palette), the(Daylight).light * (1 - DARKENING * the(Air).weather.wetness)
        paint = np.array(palette.road.times(light).paint())
        if road.gravel:
            is_gravel = road.gravel_at(paving.paths[strips].mean(axis=1))
            paint = np.where(is_gravel[:, None, None, None], palette.gravel.times(light).paint(), paint)
        ground.surfaces.append(ground.lay(camera.sees(corners), paint))

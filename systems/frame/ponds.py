"""Lay the ponds. Reads Camera, Daylight, Land, Palette and Ponds; writes Ground."""

import esper

from components.daylight import Daylight
from components.frame import Camera, Ground
from components.level import Land, Palette, Ponds
from components.world import the


class LayPonds(esper.Processor):
    def process(self) -> None:
        ponds, camera, ground = the(Ponds), the(Camera), the(Ground)
        ground.water = None
        if the(Land).is_hilly:  # they are part of the terrain
            return
        near = ponds.spatial_index.near(camera.place)
        if len(near):
            near.sort()
            palette, light, is_water = the(Palette), the(Daylight).light, ponds.is_water[near]
            corners = ponds.corners
            banks = ground.lay(camera.sees(corners[near[~is_water]]), palette.bank.times(light).paint())
            ground.water = ground.lay(
                camera.sees(corners[near[is_water]]), palette.water.times(light).paint()
            )
            ground.surfaces += banks, ground.water

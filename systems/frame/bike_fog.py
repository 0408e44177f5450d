"""Fog each bike, with its glows and its spray. Reads Air and BikePose; writes DrawList."""

import esper
import numpy as np

from components.air import Air
from components.draw_list import DrawList
from components.shown_bike import BikePose
from components.values.spaces import RGBA
from components.world import the


class FogBikes(esper.Processor):
    def process(self) -> None:
        air, draw = the(Air), the(DrawList)
        if not air.murk:
            return
        for entity, bike in draw.bikes.items():
            share = float(air.fog_at(np.array(abs(esper.component_for_entity(entity, BikePose).foot))))
            bike.mist = draw.haze.paint(share)
            for effect in bike.effects:
                effect[..., RGBA] *= 1 - share

"""Dim the things that stand in a hill's shade. Reads DrawList; writes Sightings."""

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Sightings
from components.values.numbers import ramp
from components.world import the

DIMMING = np.array((0.8, 0.72, 0.5))  # of the land's; a picture has its own shading, and needs less


class ShadeThings(esper.Processor):
    def process(self) -> None:
        draw = the(DrawList)
        if not (draw.shade and draw.hills and (shade := draw.hills.hill_shade)):
            return
        sightings = the(Sightings)
        things = sightings.things
        cells = shade.grid.cells_at(things["place"])
        ceilings = shade.ceilings.reshape(-1, 2).take(cells, axis=0) @ (1 - shade.later, shade.later)
        middles = things["ground"] + things["lift"] + things["height"] / 2
        shaded = ramp(ceilings - middles, 0, shade.softness)
        sightings.light *= 1 - shaded[:, None] * (draw.shade * DIMMING)
        sightings.sunshine *= 1 - shaded

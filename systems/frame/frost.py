"""Whiten the leaves of the trees and bushes that are things. Reads DrawList; writes Sightings."""

import esper

from components.draw_list import DrawList
from components.frame import Sightings
from components.scenery import Layer
from components.values.numbers import ramp
from components.values.weather import SLEET
from components.world import the

FROSTED = 0.5  # they are flat, and have no top for snow to lie on, so they are paled all over


class FrostLeaves(esper.Processor):
    def process(self) -> None:
        weather = the(DrawList).weather
        if not (weather and weather.snowfield.depth):
            return
        (color, depth, line), things = weather.snowfield, the(Sightings).things
        is_leafy = (things["layer"] == Layer.TREE) & (things["sway"] > 0)
        shares = FROSTED * depth * is_leafy * ramp(things["ground"] - weather.eye[2] - line, 0, 2 * SLEET)
        things["color"] += shares[:, None] * (color.paint()[:3] - things["color"])

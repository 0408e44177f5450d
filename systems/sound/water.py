"""Sound the nearest pond, river or sea. Reads Land, Listener and Ponds; writes Shores and Voices."""

import esper
import numpy as np

from components.level import Land, Ponds
from components.sound import Bus, Listener, Shores, Voice, Voices
from components.values.spaces import MapPoints, Points
from components.values.spatial_index import SpatialIndex
from components.values.terrain import UNITS, Material
from components.world import the
from systems.common.hearing import EARSHOT, heard_from

DOPPLER = 0.3  # the share of it that is heard, since water is spread out and is no one point


def water_points(ponds: Ponds, land: Land) -> Points:
    points = [np.empty(0, complex), *ponds.outlines]
    if land.floods:
        vertices = land.terrain.vertices
        north, east, _ = vertices["place"][vertices["color"][:, 3] == Material.WATER].T
        points.append(np.unique((north + 1j * east) / UNITS))
    return np.concatenate(points)


def middle_of_sound(offsets: Points) -> complex:
    """As far off as the nearest point, and toward where most of the near ones are."""
    distances = np.abs(offsets) + 1e-6
    toward = complex((offsets / distances**4).sum())
    return float(distances.min()) * toward / (abs(toward) or 1)


class HearWater(esper.Processor):
    def process(self) -> None:
        listener, shores = the(Listener), the(Shores)
        if shores.points is None:
            shores.points = points = water_points(the(Ponds), the(Land))
            if len(points):
                shores.spatial_index = SpatialIndex(MapPoints(points), np.full(len(points), EARSHOT))
        if listener.surveys and shores.spatial_index:
            shores.near = shores.points[shores.spatial_index.near(listener.place)]
        if len(shores.near) and abs(offset := middle_of_sound(shores.near - listener.place)) < EARSHOT:
            voice = heard_from(Voice("water", bus=Bus.NATURE), listener, listener.place + offset)
            the(Voices).sounding.append(voice._replace(pitch=1 + DOPPLER * (voice.pitch - 1)))

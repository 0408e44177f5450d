"""Sound the nearest pond, river or sea, or its ice.

Reads Land, Listener and Ponds; writes Shores and Voices.
"""

import esper
import numpy as np

from components.level import Land, Ponds
from components.sound import Bus, Listener, Shores, Voice, Voices
from components.values.spaces import MapPoints, Points
from components.values.spatial_index import SpatialIndex
from components.values.terrain import UNITS, Material
from components.world import the
from systems.common.acoustics import EARSHOT, heard_from

NEAREST = 16  # points that are followed from one survey to the next
DOPPLER = 0.3  # the share of it that is heard, since water is spread out and is no one point


def water_points(ponds: Ponds, land: Land) -> Points:
    points = [np.empty(0, complex), *ponds.outlines]
    if land.floods:
        vertices = land.terrain.vertices
        north, east, _ = vertices["place"][vertices["color"][:, 3] == Material.WATER].T
        points.append(np.unique((north + 1j * east) / UNITS))
    return np.concatenate(points)


def is_frozen(shore: complex, land: Land) -> bool:
    if not land.is_hilly or (ice := land.terrain.ice) is None:
        return False
    return bool(land.terrain.surface(np.array([shore]), ice).heights[0] >= ice)


def middle_of_sound(offsets: list[complex]) -> complex:
    """As far off as the nearest point, and toward where most of the near ones are."""
    toward = sum((offset / (abs(offset) + 1) ** 4 for offset in offsets), 0j)
    return min(map(abs, offsets)) * toward / (abs(toward) or 1)


class HearWater(esper.Processor):
    def process(self) -> None:
        listener, shores = the(Listener), the(Shores)
        if shores.points is None:
            shores.points = points = water_points(the(Ponds), the(Land))
            if len(points):
                shores.spatial_index = SpatialIndex(MapPoints(points), np.full(len(points), EARSHOT))
        if listener.surveys and shores.spatial_index:
            points = shores.points[shores.spatial_index.near(listener.place)]
            shores.near = points[np.abs(points - listener.place).argsort()[:NEAREST]].tolist()
            shores.sound = "ice" if shores.near and is_frozen(shores.near[0], the(Land)) else "water"
        offsets = [each - listener.place for each in shores.near]
        if offsets and abs(offset := middle_of_sound(offsets)) < EARSHOT:
            voice = heard_from(Voice(shores.sound, bus=Bus.NATURE), listener, listener.place + offset)
            the(Voices).sounding.append(voice._replace(pitch=1 + DOPPLER * (voice.pitch - 1)))

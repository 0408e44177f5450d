"""Choose the land whose heights the near shadows are laid on.

Reads Camera, Daylight and Look; writes DrawList and Surroundings.
"""

import esper

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.land_draw import GROUND_MAP_REACH, GroundMap
from components.level import Look
from components.values.terrain import Terrain
from components.world import the
from systems.common.near_chunks import NearChunks
from systems.common.surroundings import ROAMING, round_camera

STEP = 50.0  # metres by which the elevation of its middle moves


def ground_round(middle: complex, terrain: Terrain) -> GroundMap:
    """Its middle is on whole metres, so that the next one's texels lie where this one's do."""
    near = NearChunks.round(middle, terrain.chunks, terrain.chunk_index, GROUND_MAP_REACH - ROAMING)
    place = round(middle.real), round(middle.imag), STEP * round(the(Camera).elevation / STEP)
    return GroundMap(place, near.numbers)


class MapGround(esper.Processor):
    def process(self) -> None:
        if (hills := the(DrawList).hills) and the(Look).shadows and the(Daylight).sun_height > 0:
            hills.ground_map = round_camera(ground_round, hills.terrain)

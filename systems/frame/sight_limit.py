"""Leave out the land and the cover that thick fog hides. Reads Air; writes DrawList."""

import esper

from components.air import Air
from components.draw_list import DrawList
from components.values.weather import THICK_FOG
from components.world import the


class HideInFog(esper.Processor):
    def process(self) -> None:
        air, land = the(Air), the(DrawList).hills
        if land and air.weather.fog <= THICK_FOG:  # in any thinner, hills show as shapes against the sky
            land.sight = air.clear_for + air.weather.fog
            count = int(land.gaps.searchsorted(land.sight))
            land.chunks, land.gaps = land.chunks[:count], land.gaps[:count]

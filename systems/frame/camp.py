"""Show the camp only from near by. Reads Camera, Campsite and Road; writes Nearby."""

import esper

from components.frame import Camera, Nearby
from components.level import Road
from components.roadside import Campsite
from components.values.numbers import clamp
from components.world import the

APPEARS_AT, SOLID_AT = 290.0, 230.0  # metres from the finish


class PitchCamp(esper.Processor):
    def process(self) -> None:
        for _, site in esper.get_component(Campsite):
            if site.entities:
                things, last = the(Nearby).things, the(Road).route.legs[-1]
                gap = abs(last.on_map(last.exit) - the(Camera).place)
                is_camp = (things["entity"] >= site.entities[0]) & (things["entity"] <= site.entities[-1])
                things["opacity"][is_camp] *= clamp((APPEARS_AT - gap) / (APPEARS_AT - SOLID_AT))

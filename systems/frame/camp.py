"""Pitch a camp beyond the finish of a level that asks for one, and show it only from near by.

Reads Camera, Campsite, Look and Road; writes Nearby.
It is no part of the level's own scenery, so it is in no fingerprint and stops no bike.
"""

import esper

from components.frame import Camera, Campsite, Nearby
from components.level import Look, Road
from components.scenery import Placed, Sprite
from components.values.numbers import clamp
from components.world import the

APPEARS_AT, SOLID_AT = 290.0, 230.0  # metres from the finish


class PitchCamp(esper.Processor):
    def set_up(self) -> None:
        route = the(Road).route
        if not the(Look).camp or route.loop:
            return
        last, end = len(route.segments) - 1, route.segments[-1].span
        for _, site in esper.get_component(Campsite):
            site.entities = tuple(
                esper.create_entity(Placed(last, end + beyond, across, lift), kind, Sprite(height))
                for kind, beyond, across, height, lift in site.pitches()
            )

    def process(self) -> None:
        for _, site in esper.get_component(Campsite):
            if site.entities:
                things, last = the(Nearby).things, the(Road).route.legs[-1]
                gap = abs(last.on_map(last.exit) - the(Camera).place)
                is_camp = (things["entity"] >= site.entities[0]) & (things["entity"] <= site.entities[-1])
                things["opacity"][is_camp] *= clamp((APPEARS_AT - gap) / (APPEARS_AT - SOLID_AT))

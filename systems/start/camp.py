"""Pitch a camp beyond the finish of a level that asks for one.

Reads Look and Road; writes Campsite.
It is no part of the level's own scenery, so it is in no fingerprint and stops no bike.
"""

import esper

from components.level import Look, Road
from components.roadside import Campsite
from components.scenery import Placed, Sprite
from components.world import the


class SpawnCamp(esper.Processor):
    def process(self) -> None:
        route = the(Road).route
        if not the(Look).camp or route.loop:
            return
        last, end = len(route.segments) - 1, route.segments[-1].span
        for _, site in esper.get_component(Campsite):
            site.entities = tuple(
                esper.create_entity(Placed(last, end + beyond, across, lift), kind, Sprite(height))
                for kind, beyond, across, height, lift in site.parts()
            )

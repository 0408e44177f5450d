"""Find how far between two frames each playing cat and bird is.

Reads Encounter and Moment; writes EncounterFrames.
"""

import esper

from components.frame import EncounterFrames, Moment
from components.movers import Encounter
from components.world import the


class CountEncounterFrames(esper.Processor):
    def process(self) -> None:
        lag = the(Moment).lag
        the(EncounterFrames).frames = {
            entity: encounter.frame - lag
            for entity, encounter in esper.get_component(Encounter)
            if lag and Encounter.WAITING < encounter.frame < Encounter.OVER
        }

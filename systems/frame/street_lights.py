"""Switch on windows and street lamps one by one as it gets dark. Reads Daylight; writes Nearby."""

import esper

from components.daylight import Daylight
from components.frame import Nearby
from components.world import the
from systems.common.lamps import are_lit


class SwitchOnLights(esper.Processor):
    def process(self) -> None:
        things = the(Nearby).things
        things["mesh"][are_lit(things, the(Daylight).darkness)] += 1

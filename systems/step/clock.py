"""Count the step. Writes Clock."""

import esper

from components.ride import Clock
from components.world import the


class TickClock(esper.Processor):
    def process(self) -> None:
        the(Clock).step += 1

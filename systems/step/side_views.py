"""Turn each animal that is a picture the way that it is going, as the nearest rider sees it.

Reads Bike, Conduct and Errand; writes SideOn.
"""

import cmath
import math

import esper

from components.animals import Conduct
from components.herd_life import Errand, SideOn
from systems.common.riders import nearest_bike

SIDEWAYS = 0.12  # how far across the line of sight it must be going


class TurnPictures(esper.Processor):
    def process(self) -> None:
        for _, (side_on, errand, conduct) in esper.get_components(SideOn, Errand, Conduct):
            if conduct.speed:
                sight = errand.place - nearest_bike(errand.place).place
                if abs(rightward := math.sin(conduct.heading - cmath.phase(sight))) > SIDEWAYS:
                    side_on.mirrored = rightward > 0

"""Turn each animal that is a picture the way that it is going, as the nearest rider sees it, and count its
strides.

Reads Bike, Conduct and Physique; writes SideOn.
"""

import cmath
import math

import esper

from components.animals import Conduct, Doing
from components.wildlife import Physique, SideOn
from systems.common.riders import nearest_bike

SIDEWAYS = 0.12  # how far across the line of sight it must be going


class TurnPictures(esper.Processor):
    def process(self) -> None:
        for _, (side_on, physique, conduct) in esper.get_components(SideOn, Physique, Conduct):
            if not conduct.speed:
                continue
            species = physique.species
            stride = species.run_stride if conduct.doing is Doing.RUNNING else species.walk_stride
            side_on.strides += conduct.speed / (stride * physique.height)
            sight = conduct.place - nearest_bike(conduct.place).place
            if abs(rightward := math.sin(conduct.heading - cmath.phase(sight))) > SIDEWAYS:
                side_on.mirrored = rightward > 0

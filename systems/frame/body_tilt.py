"""Tip each solid animal as its Sprite's `tilt` tips a picture. Reads Nearby; writes Skeletons."""

import esper
import numpy as np

from components.frame import Nearby
from components.skeletons import Skeletons
from components.values.spaces import RIGHT, UP
from components.world import the


class TiltBodies(esper.Processor):
    def process(self) -> None:
        skeletons, things = the(Skeletons), the(Nearby).things
        for number in things["tilt"][skeletons.rows].nonzero()[0].tolist():
            tilt, lift = things[["tilt", "lift"]][skeletons.rows[number]].tolist()
            bones, foot = skeletons.bones[number], np.array((0, 0, 0, lift))
            tipped = (bones[:, RIGHT] + 1j * (bones[:, UP] - foot)) * np.exp(-1j * tilt)
            bones[:, RIGHT], bones[:, UP] = tipped.real, tipped.imag + foot

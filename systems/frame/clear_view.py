"""Fade out whatever stands between the camera and the bike.

Reads BikePose, Camera and SceneryIndex; writes Nearby.
"""

import esper
import numpy as np

from components.frame import Camera, Nearby
from components.scenery import GANTRY
from components.shown_bike import BikePose
from components.values.numbers import ramp
from components.world import the
from systems.common.riders import of_followed
from systems.common.scenery_index import SceneryIndex

MARGIN = 0.4  # metres either side of the line of sight
FADES_OVER = 0.5  # metres beyond that
PASSING = -0.4, 0.2  # metres short of the bike's middle between which it fades; what is hit is further off
LOW = 0.8  # metres; a thing that is lower than this hides little
CLEAR_OF = 2.0  # metres; the line of sight passes under what is lifted higher


class ClearView(esper.Processor):
    def process(self) -> None:
        camera = the(Camera)
        if not camera.sees_bike or camera.is_afoot:
            return
        nearby, bike = the(Nearby), of_followed(BikePose).foot
        (rows,) = (nearby.distances < abs(bike) + 1).nonzero()
        if not len(rows):
            return
        things, feet = nearby.things.take(rows), nearby.feet[rows] * (abs(bike) / bike)
        radii = the(SceneryIndex).mesh_table.entries["radius"][things["mesh"]] * things["height"]
        in_line = ramp(np.abs(feet.imag) - radii, MARGIN + FADES_OVER, MARGIN)
        in_front = ramp(abs(bike) - feet.real, *PASSING) * (feet.real > 0)  # behind, it still casts a shadow
        is_tall = (things["height"] > LOW) & (things["lift"] < camera.height + CLEAR_OF)
        is_tall &= things["entity"] != GANTRY  # which it passes under too
        nearby.things["opacity"][rows] *= 1 - in_line * in_front * is_tall

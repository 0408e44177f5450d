"""Look through the photographer's camera, while it is raised.

Reads Moment, View and Viewfinder; writes Camera.
"""

import math

import esper

from components.frame import Camera, Moment, View
from components.viewfinder import Viewfinder
from components.world import the

STEEPEST = math.radians(80)  # pitching shifts the picture, and straight up would be a shift with no end


class RaiseCamera(esper.Processor):
    def process(self) -> None:
        if not (aim := the(Viewfinder).aim):
            return
        camera, view = the(Camera), the(View)
        heading = 0.0 if aim.is_steadied else camera.heading
        slope = 0.0 if aim.is_steadied or camera.is_afoot else the(Moment).pitch
        camera.heading, camera.roll, camera.focal = heading + aim.yaw, 0.0, view.resting_focal * aim.zoom
        camera.horizon = -camera.focal * (slope + math.tan(max(-STEEPEST, min(aim.pitch, STEEPEST))))
        camera.cover(view)

"""Lower the camera with a rider who crouches, and take it along with one who walks.

Reads Moment, Photographer and View; writes Camera.
"""

import esper

from components.frame import Camera, Moment, View
from components.photographer import Photographer
from components.values.lens import EYE_HEIGHT
from components.world import the
from systems.common.riders import of_followed


class SetEyeLevel(esper.Processor):
    def process(self) -> None:
        camera, person, lag = the(Camera), of_followed(Photographer), the(Moment).lag
        camera.is_afoot = person.is_afoot
        if person.place is not None:
            camera.place, camera.elevation = (
                person.place - lag * person.stride,
                person.elevation - lag * person.rise,
            )
            camera.height = person.eye_height
            camera.roll, camera.horizon, camera.sees_bike = 0.0, 0.0, True
            camera.cover(the(View))
        elif person.crouch and not camera.sees_bike:
            camera.height += person.eye_height - EYE_HEIGHT

"""Lower the camera with a rider who crouches, and take it along with one who walks.

Reads Followed, Moment, Photographer and View; writes Camera.
"""

import esper

from components.frame import Camera, Moment, View
from components.photographer import Photographer
from components.values.numbers import ease
from components.world import the
from systems.common.riders import of_followed

STANDING, KNEELING, DUCKING = 1.6, 0.6, 0.35  # metres: two heights of the eye, and a drop in the saddle


class SetEyeLevel(esper.Processor):
    def process(self) -> None:
        camera, person, lag = the(Camera), of_followed(Photographer), the(Moment).lag
        camera.is_afoot = person.is_afoot
        if person.place is not None:
            camera.place, camera.elevation = (
                person.place - lag * person.stride,
                person.elevation - lag * person.rise,
            )
            camera.height = STANDING + (KNEELING - STANDING) * ease(person.crouch)
            camera.roll, camera.horizon, camera.sees_bike = 0.0, 0.0, True
            camera.cover(the(View))
        elif person.crouch and not camera.sees_bike:
            camera.height -= DUCKING * ease(person.crouch)

"""A herd, watched from a parked bike: what the title and the tour's ending stand over."""

import cmath
import math

from components.draw_list import DrawList
from components.photographer import Stance
from components.ride import Bike, Hands
from components.sound import Voice
from components.viewfinder import Aim
from game.assignments.assignment import assignment_on
from game.assignments.attempt import Attempt
from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.photo.exposure import frame_through
from game.ride import Timings
from game.scenes.ride.camera import set_view
from game.scenes.ride.playback import Playback
from game.scenes.ride.session import Session
from game.scenes.ride.sound import RideVoices
from game.shell.app import App
from game.shell.inputs import Inputs

PARKED = Hands(brake=1.0, stance=Stance(cuts_engine=True))
PAN_SECONDS = 6.0  # in which the camera makes up most of the way to a herd that has wandered


class Vista:
    def __init__(self, app: App, level: Level, spec: AssignmentSpec, aim: Aim) -> None:
        """The `aim` is from the middle of the herd that the `spec` stages."""
        assignment = assignment_on(level, spec)
        self._app, self._aim = app, aim
        self.session = Session(assignment.level, mods=app.mods, conditions=assignment.conditions)
        self.session.ride_with(lambda _: PARKED)
        self._attempt = Attempt(assignment, self.session.ride)
        no_keys = Inputs({})
        self._playback = Playback(self.session, no_keys)
        self._voices = RideVoices(self._playback, no_keys)
        self._yaw = self._herds_bearing()

    def _herds_bearing(self) -> float:
        return cmath.phase(self._attempt.approach.place - self.session.ride.the(Bike).place)

    def close(self) -> None:
        self.session.close()

    def tick(self, seconds: float) -> bool:
        self._yaw += math.remainder(self._herds_bearing() - self._yaw, math.tau) * min(
            seconds / PAN_SECONDS, 1
        )
        return self._playback.tick(seconds)

    def voices(self, seconds: float) -> tuple[list[Voice], int]:
        return self._voices.hear(seconds, self._yaw)

    def frame(self, width: int, height: int, timings: Timings | None = None) -> DrawList:
        set_view(ride := self.session.ride, self._app, self._app.toggles.view)
        aim = self._aim._replace(yaw=self._yaw + self._aim.yaw, is_steadied=True)
        return frame_through(ride, aim, width, height, self.session.blend, timings)

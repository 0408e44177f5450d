"""What the player's hands do on a photo safari: hold the camera, ride or be carried, crouch and walk."""

import cmath
import math
from dataclasses import replace

from components.frame import Camera
from components.photographer import RIDING, WALKING, Photographer
from components.ride import Autopilot, Bike, Controls, Hands
from components.values.numbers import clamp
from components.viewfinder import Aim
from game.photo.wildlife import CAMERA_UP, Wildlife
from game.profile.actions import Action
from game.scenes.ride.session import Session
from game.shell.inputs import DEAD_ZONE, Inputs

LONGEST_ZOOM = 12.0
HIGHEST = math.radians(40)
TURN_RATE, ZOOM_RATE = 1.3, 1.4  # radians a second with no zoom; and the zoom's logarithm, each second
IN_VIEW = math.cos(math.radians(30))
TURN_AFOOT = 1.5  # times as fast
FULL_TURN_AFTER = 0.4  # seconds; a key starts slowly, so that a tap is a fine adjustment


class SafariControls:
    def __init__(self, session: Session, inputs: Inputs, lens: float = LONGEST_ZOOM) -> None:
        self._session, self._inputs, self.lens = session, inputs, lens
        self.interest: Aim | None = None
        """Where the player turns to, on stepping off, or raising the camera with it out of view."""
        self.destination: complex | None = None
        """A place to face on stepping off, rather than that."""
        self.wildlife = Wildlife(session.ride.level)
        self.aim: Aim | None = None
        """None while the camera is down."""
        self.stance = RIDING
        """What is asked for. The ride's Photographer says what has come of that."""
        self.is_walking_by_mouse = False
        self._gaze: Aim | None = None
        """On foot, with the camera down."""
        self._turning_seconds, self._step = 0.0, session.ride.now
        session.ride_with(self._rider)

    @property
    def is_afoot(self) -> bool:
        return self._session.ride.the(Photographer).is_afoot

    @property
    def view(self) -> Aim | None:
        """Where the player looks, unless that is along the road."""
        return self.aim or self._gaze

    def _ahead(self) -> Aim:
        ride = self._session.ride
        if self.interest:
            return self.interest
        camera = ride.the(Camera)
        return Aim(
            ride.the(Bike).heading if camera.sees_bike or not ride.now else camera.heading, is_steadied=True
        )

    def _first_gaze(self) -> Aim:
        if self.destination is None:
            return self._ahead()
        return Aim(cmath.phase(self.destination - self._session.ride.the(Bike).place), is_steadied=True)

    def _first_aim(self) -> Aim:
        """Keys cannot tilt a gaze, so one that is level is tilted for the player."""
        gaze, interest = self._gaze, self.interest
        if not gaze or (interest and math.cos(gaze.yaw - interest.yaw) < IN_VIEW):
            return self._ahead()
        return gaze._replace(pitch=gaze.pitch or interest.pitch) if interest else gaze

    def raise_camera(self) -> None:
        self.aim, self.is_walking_by_mouse = self.aim or self._first_aim(), False

    def lower_camera(self) -> None:
        if self.aim and self.is_afoot:
            self._gaze = self.aim._replace(zoom=1.0)
        self.aim = None

    def toggle_camera(self) -> None:
        (self.lower_camera if self.aim else self.raise_camera)()

    def crouch(self, crouches: bool) -> None:
        self.stance = self.stance._replace(crouches=crouches)

    def cut_engine(self, cuts_engine: bool) -> None:
        self.stance = self.stance._replace(cuts_engine=cuts_engine or self.stance.dismounts)

    def step_off(self, dismounts: bool) -> None:
        """Or get back on, and ride."""
        self.lower_camera()
        self.stance = self.stance._replace(cuts_engine=True, dismounts=True) if dismounts else RIDING

    def turn(self, by: complex) -> None:
        """Radians, `right + up * 1j`, with no zoom. Zoomed in, the picture moves no faster."""
        if view := self.view:
            pitch = clamp(view.pitch + by.imag / view.zoom, -HIGHEST, HIGHEST)
            view = view._replace(yaw=view.yaw + by.real / view.zoom, pitch=pitch)
            self.aim, self._gaze = (view, self._gaze) if self.aim else (None, view)

    @property
    def can_zoom_in(self) -> bool:
        return not self.aim or self.aim.zoom < self.lens

    def zoom(self, times: float) -> None:
        if aim := self.aim:
            self.aim = aim._replace(zoom=clamp(aim.zoom * times, 1, self.lens))

    @property
    def _stick(self) -> complex:
        look = self._inputs.look
        return look * abs(look) if abs(look) > DEAD_ZONE else 0j

    def tick(self, seconds: float) -> bool:
        """Call after the ride has moved. Returns whether there is anything new to show."""
        before, ride, holds = self.view, self._session.ride, self._inputs.holds
        if ride.now != self._step:  # it was wound or restarted
            self.stance, self._step = ride.the(Controls).stance._replace(walk=0j), ride.now
        self._gaze = (self._gaze or self._first_gaze()) if self.is_afoot else None
        keys = complex(holds(Action.RIGHT) - holds(Action.LEFT), holds(Action.THROTTLE) - holds(Action.BRAKE))
        self._turning_seconds = self._turning_seconds + seconds if keys else 0.0
        turn = (
            (keys * clamp(self._turning_seconds / FULL_TURN_AFTER, 0.2) + self._stick) * TURN_RATE * seconds
        )
        self.turn(turn if self.aim else turn.real * TURN_AFOOT)
        triggers = self._inputs.pad.throttle - self._inputs.pad.brake
        closer = holds(Action.ZOOM_IN) - holds(Action.ZOOM_OUT) + triggers * (abs(triggers) > DEAD_ZONE)
        self.zoom(math.exp(closer * ZOOM_RATE * seconds))
        return self.view != before

    def _walk(self, hands: Hands) -> complex:
        if self.aim or not self._gaze:
            return 0j
        pace = hands.throttle - hands.brake + self._stick.imag + self.is_walking_by_mouse
        return cmath.rect(WALKING * clamp(pace, -1, 1), self._gaze.yaw)

    def _rider(self, hands: Hands) -> Hands | Autopilot:
        """What the player's hands mean for the bike. While they hold the camera, they do not ride."""
        ride = self._session.ride
        stance, self._step = self.stance._replace(walk=self._walk(hands)), ride.now + 1
        if self._session.manual:
            is_busy = self.aim or stance.dismounts
            return (
                Hands(brake=1.0, horn=hands.horn, stance=stance) if is_busy else replace(hands, stance=stance)
            )
        if self.wildlife.level is not ride.level:
            self.wildlife = Wildlife(ride.level)
        pace = CAMERA_UP if self.aim else 0.0 if hands.brake else self.wildlife.pace_at(ride.the(Bike).place)
        return Autopilot(horn=hands.horn, top_speed=pace, stance=stance)

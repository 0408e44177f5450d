"""Stand each bike that the camera sees in front of it.

Reads Bike, Camera, Crash, Feel, Followed, Footing, Land, Moment, Player, Scrape, Sport and View;
writes BikePose.
"""

import cmath
import math

import esper
import numpy as np

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.ride import Footing, Handling, Scrape
from components.shown_bike import BikePose, Crash, Feel
from components.values.bike_art import AXLE, NOSE
from components.values.lens import HORIZON
from components.values.numbers import clamp, ease
from components.world import the
from systems.common.impacts import SHAKEN
from systems.common.landforms import landform
from systems.common.posture import axes_of, throw_side
from systems.common.riders import followed, handling_of
from systems.common.tremor import tremor

CLASSIC_LEAN, MAX_LEAN = 1.7, math.radians(52)  # classic's own lean is too slight to look like a turn
DIVE = 0.03  # radians
WOBBLE, SLIDE_YAW, NUDGED = 0.025, 0.2, 4.0
BOUNCE = 0.025  # metres
ENDO, ENDO_STEPS = 0.55, 16  # in a crash the rear wheel kicks up this far, for this long
SLUMP = 0.3
FALLEN, FALL_STEPS, PROPPED = 1.3, (5, 17), 0.13  # a riderless bike falls so far, then, and rests so high
SLEW = 0.5
FLANK = 0.42  # metres
MIDDLE_HEIGHT, INSIDE, SHADOW = 0.9, 1.25, 4.0  # metres; the last two are from that middle


def is_in_view(moment: Moment, camera: Camera) -> bool:
    """Or near enough for its shadow to be, but not so near that the eye is inside it."""
    middle = (moment.place - cmath.rect(NOSE, moment.heading) - camera.place) * cmath.rect(1, -camera.heading)
    below = camera.elevation + camera.height - moment.elevation - MIDDLE_HEIGHT
    is_in_range = INSIDE < math.hypot(abs(middle), below) < HORIZON
    return is_in_range and middle.real > -SHADOW and bool(camera.spans(np.array(middle), SHADOW))


def fended_off(scrape: Scrape, step: float) -> float:
    """Metres to the left. The point that rides is on the wall, and so the model's flank has to be."""
    return scrape.side * FLANK * clamp(step + 1 - scrape.began) * ease(clamp((scrape.until - step) / SHAKEN))


def set_pose(pose: BikePose, entity: int, moment: Moment, feel: Feel, crash: Crash) -> None:
    camera, view = the(Camera), the(View)
    lean = moment.lean * (CLASSIC_LEAN if handling_of(entity) is Handling.CLASSIC else 1)
    lean = clamp(lean, -MAX_LEAN, MAX_LEAN)
    wobble = WOBBLE * view.motion * (feel.strain + feel.rough + NUDGED * feel.nudge) * tremor(moment.step, 3)
    yaw = moment.heading - camera.heading + wobble + SLIDE_YAW * feel.slide * lean
    slope = esper.component_for_entity(entity, Footing).slope
    pitch = math.atan(slope)
    if view.camera is not CameraMode.TRACKSIDE:  # the dive remembers the last frame
        pitch -= DIVE * max(feel.dive, 0) * view.motion
    fallen = 0.0
    if crash.age is not None:
        share = clamp(crash.age / ENDO_STEPS)
        pitch -= ENDO * crash.force * 4 * share * (1 - share)
        if crash.landing is None:
            lean += (SLUMP - lean) * ease(share)
        else:  # its tail swings out, and it falls clear of what it hit, as its rider does
            side = throw_side(crash.landing, moment.heading)
            fallen = float(np.interp(crash.age, FALL_STEPS, (0, 1))) ** 2
            lean, yaw = lean + (side * FALLEN - lean) * fallen, yaw - side * SLEW * ease(share)
    pose.axes, pose.lean = axes_of(yaw, pitch, lean + wobble), lean

    # The ride's bike is a point. That is the model's nose, so that it stops short of what it hits.
    front = moment.place - cmath.rect(NOSE - AXLE, moment.heading)
    if scrape := esper.try_component(entity, Scrape):
        front -= cmath.rect(fended_off(scrape, moment.step), moment.heading) * 1j
    front = (front - camera.place) * cmath.rect(1, -camera.heading)
    up = moment.elevation - slope * (NOSE - AXLE) - camera.elevation - camera.height
    up += PROPPED * fallen + BOUNCE * feel.rough * view.motion * abs(tremor(moment.step, 4))
    up = float(landform().as_drawn(np.array(up), np.array(abs(front))))
    pose.origin = np.array((front.imag, up, front.real)) - AXLE * pose.axes[2]


class PoseBike(esper.Processor):
    def process(self) -> None:
        camera, own = the(Camera), followed()
        for entity, (pose, feel, crash) in esper.get_components(BikePose, Feel, Crash):
            moment = the(Moment).of(entity)
            pose.is_seen = (
                is_in_view(moment, camera) if entity != own or camera.is_afoot else camera.sees_bike
            )
            pose.is_parked = entity == own and camera.is_afoot
            pose.is_ridden = entity == own and not camera.sees_bike and the(View).camera is CameraMode.SADDLE
            if pose.is_seen or pose.is_ridden:
                set_pose(pose, entity, moment, feel, crash)

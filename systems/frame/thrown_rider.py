"""Throw a crashed bike's rider over the bars, in a somersault that ends with them sitting, dazed but whole.

Reads Camera, Crash, Land and Moment; writes BikePose.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import Camera, Moment
from components.shown_bike import BikePose, Crash, ThrownPose
from components.values.bike_art import SEAT, THROWN_POSES
from components.values.numbers import clamp, ease, wrapped
from components.world import the
from systems.common.landforms import landform
from systems.common.posture import axes_of

LANDS, RESTS = 18.0, 26.0  # steps after the crash
SPREADS, CLUTCHES = 6.0, 32.0  # the same: limbs flung out, and hands on helmet
IN_AIR = 0.85  # of the way; they skid the rest
ARC, BOUNCE, SEATED = 1.35, 0.14, 0.15  # metres; the last is of their hips above the ground
BEHIND_NOSE = 1.36  # metres to the seat
ROCKING = 0.4  # radians that they tip back as they skid


def _hump(share: float) -> float:
    return 4 * share * (1 - share)


def thrown_pose(moment: Moment, camera: Camera, age: float, landing: complex) -> ThrownPose:
    flown, skidded = clamp(age / LANDS), clamp((age - LANDS) / (RESTS - LANDS))
    seat = moment.place - cmath.rect(BEHIND_NOSE, moment.heading)
    run = moment.place + landing - seat
    place = seat + run * (IN_AIR * flown + (1 - IN_AIR) * skidded * (2 - skidded))
    here, end = ((each - camera.place) * cmath.rect(1, -camera.heading) for each in (place, seat + run))

    saddle = moment.elevation - camera.elevation + SEAT[1]
    ground = float(landform().under(camera, np.array([end]), moment.elevation).heights[0])
    seated = clamp(ground, saddle - 2.5, saddle + 0.5) + SEATED  # over a bridge's edge, the land is far below
    up = saddle + (seated - saddle) * flown + ARC * _hump(flown) + BOUNCE * _hump(clamp(2 * skidded))
    up = float(landform().as_drawn(np.array(up - camera.height), np.array(abs(here))))

    yaw = moment.heading + wrapped(cmath.phase(run) - moment.heading) * ease(flown) - camera.heading
    axes = axes_of(yaw, ROCKING * _hump(skidded) - math.tau * flown, 0.0)
    stage = np.interp(age, (0, SPREADS, LANDS - SPREADS, LANDS, RESTS, CLUTCHES), (0, 1, 1, 2, 2, 3)) / 3
    origin = np.array((here.imag, up, here.real)) - SEAT @ axes
    return ThrownPose(axes, origin, round(float(stage) * (THROWN_POSES - 1)))


class ThrowRiders(esper.Processor):
    def process(self) -> None:
        for entity, (pose, crash) in esper.get_components(BikePose, Crash):
            pose.rider = None
            if pose.is_seen and crash.age is not None and crash.landing is not None:
                pose.rider = thrown_pose(the(Moment).of(entity), the(Camera), crash.age, crash.landing)

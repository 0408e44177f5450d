"""Shake the camera at speed, on rough ground, and in a nudge, a scrape or a crash.

Reads Bike, Crash, Feel, Followed, Moment, Player, Scrape and View; writes Camera.
"""

import math

import esper

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.ride import Scrape
from components.shown_bike import Crash, Feel
from components.world import the
from systems.common.riders import followed, of_followed
from systems.common.tremor import tremor

RUSH, ROUGH, SLIDE, SCRAPE, CRASH = 0.0007, 0.005, 0.002, 0.012, 0.045  # radians
NUDGE = 0.016
CRASH_DIES_IN = 6.0  # steps
ON_BOOM = 0.5  # the share of the road's shaking that reaches the chase camera


class ShakeCamera(esper.Processor):
    def process(self) -> None:
        camera, view, step = the(Camera), the(View), the(Moment).step
        feel, crash = of_followed(Feel), of_followed(Crash)
        size = RUSH * feel.rush + ROUGH * feel.rough + SLIDE * feel.slide + NUDGE * feel.nudge
        size *= ON_BOOM if camera.sees_bike else 1
        if crash.age is not None:
            size += CRASH * crash.force * math.exp(-crash.age / CRASH_DIES_IN)
        if (scrape := esper.try_component(followed(), Scrape)) and step >= scrape.step - 1:
            size += SCRAPE * view.has_effects * math.exp((scrape.step - 1 - step) / CRASH_DIES_IN)
        size *= view.motion
        if size and view.camera is not CameraMode.TRACKSIDE:
            camera.heading += 0.5 * size * tremor(step, 0)
            camera.horizon += camera.focal * size * tremor(step, 1)
            camera.roll += size * view.roll * tremor(step, 2)
            camera.cover(view)

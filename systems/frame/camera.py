"""Aim the camera and choose its lens. Reads Crossing, Encounter, Moment and View; writes Camera."""

import math

import esper

from components.frame import Camera, Moment, View
from components.movers import Encounter
from components.scenery import Crossing
from components.values.lens import HEIGHT, focal_for
from components.values.numbers import clamp, ease
from components.world import the

LOOK_INTO_LEAN = 0.15
MIN_ROLL = 0.001  # the lean search never quite rests, and a trembling horizon shows
FULL_LEAN, LEAN_WIDENING = math.radians(20), 0.65
ATTENTION_WIDENING = 0.39
CAT_PULL, CAT_RELEASE = 1.8, 83


def cat_pull(frame: float) -> float:
    if frame < Crossing.FRAMES:
        return CAT_PULL * ease(clamp(frame / Crossing.FRAMES))
    return CAT_PULL * (1 - ease(clamp((frame - Crossing.FRAMES) / CAT_RELEASE)))


def lens_share(lean: float, attention: float) -> float:
    """The share of its resting focal length that the lens has: it widens in a lean, or at a sight."""
    return min(1 - LEAN_WIDENING * clamp(abs(lean) / FULL_LEAN) ** 2, 1 - ATTENTION_WIDENING * attention)


class AimCamera(esper.Processor):
    def process(self) -> None:
        camera, moment, view = the(Camera), the(Moment), the(View)
        attention = ease(moment.attention)
        for _, (_, encounter) in esper.get_components(Crossing, Encounter):
            for began in encounter.began.values():
                attention = max(attention, cat_pull(moment.step - began))

        camera.place, camera.elevation = moment.place, moment.elevation
        camera.heading = moment.heading + moment.gaze + LOOK_INTO_LEAN * moment.lean
        camera.roll = moment.lean * view.roll if abs(moment.lean) >= MIN_ROLL else 0.0
        # The shorter side sets the scale, so that the longer one sees more.
        resting = focal_for(view.field_of_view) * max(min(view.width, view.height), 1) / HEIGHT
        camera.focal = resting * (1 + view.lens * (lens_share(moment.lean, attention) - 1))
        camera.horizon = -camera.focal * moment.pitch
        cos, sin = abs(math.cos(camera.roll)), abs(math.sin(camera.roll))
        camera.half_width = (view.width * cos + view.height * sin) / 2 + 1
        camera.half_height = (view.width * sin + view.height * cos) / 2 + 1 + abs(camera.horizon)

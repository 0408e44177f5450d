"""Aim the camera and choose its lens.

Reads Bike, Crossing, Encounter, Feel, Followed, Moment, Player, Sport and View; writes Camera.
"""

import math

import esper

from components.frame import Camera, Moment, View
from components.movers import Encounter
from components.ride import Bike, Handling
from components.scenery import Crossing
from components.shown_bike import Feel
from components.values.lens import EYE_HEIGHT
from components.values.numbers import clamp, ease
from components.world import the
from systems.common.bend_gaze import look_round_bend
from systems.common.riders import followed, handling_of, of_followed

LOOK_INTO_LEAN = 0.15
MIN_ROLL = 0.001  # the lean search never quite rests, and a trembling horizon shows
FULL_LEAN, LEAN_WIDENING = math.radians(20), 0.65
ATTENTION_WIDENING = 0.39
# Sport leans twice as far as classic, and for whole bends, so the view follows much less of it.
SPORT_ROLL, SPORT_LENS = 0.36, 0.15
RUSH_WIDENING = 0.16
DIVE_PITCH, DIVE_DROP = 0.016, 0.05  # radians and metres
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
        feel, is_sport = of_followed(Feel), handling_of(followed()) is Handling.SPORT
        attention = ease(moment.attention)
        for _, (_, encounter) in esper.get_components(Crossing, Encounter):
            for began in encounter.began.values():
                attention = max(attention, cat_pull(moment.step - began))

        camera.place, camera.elevation = moment.place, moment.elevation
        camera.heading = moment.heading + moment.gaze + LOOK_INTO_LEAN * moment.lean
        if is_sport:
            camera.heading += view.motion * look_round_bend(moment.lean, of_followed(Bike).speed)
        roll = moment.lean * (SPORT_ROLL if is_sport else 1)
        camera.roll = roll * view.roll if abs(moment.lean) >= MIN_ROLL else 0.0
        share = lens_share(moment.lean * (SPORT_LENS if is_sport else 1), attention)
        share *= 1 - RUSH_WIDENING * feel.rush * view.motion
        camera.focal = view.resting_focal * (1 + view.lens * (share - 1))
        dive = feel.dive * view.motion
        camera.horizon = -camera.focal * (moment.pitch - DIVE_PITCH * dive)
        camera.height, camera.sees_bike = EYE_HEIGHT - DIVE_DROP * dive, False
        camera.cover(view)

"""Say how each seen bike's model is posed and lit.

Reads BikeArt, BikePose, Camera, Daylight, Feel, Moment, Rival and View; writes DrawList.
"""

import math
from dataclasses import replace

import esper

from components.daylight import Daylight
from components.draw_list import BikeDraw, DrawList
from components.frame import Camera, Moment
from components.shown_bike import BikeArt, BikePose, Feel
from components.values.color import Color
from components.values.livery import Livery
from components.values.numbers import clamp
from components.world import the
from systems.common.posture import model_for, shift_of, spin_at
from systems.common.racers import livery_of

FINE_FROM = 50.0  # pixels to a metre
SUN_LEVEL, SUN_UP = 0.62, 0.78
NIGHT, SUNSET = (-0.1, -0.05, 0.08), (0.06, -0.06, -0.16)
# In the depth test it is pulled forward: by this share of its depth, and by up to so many metres more.
PULL_SHARE, PULL, FULL_PULL_FROM = 0.006, 0.6, 6.4
# Each lamp's colour when it is off, and when it is lit.
TAIL = Color.of("#8C1214"), Color.of("#FF5C3D")
HEAD = Color.of("#D9E6F2"), Color.of("#FFFAD6")


def clear_of_land(depth: float) -> float:
    """What to scale its depths by: enough that the land under the tyres never hides them, and no more."""
    return 1 - PULL_SHARE - PULL / max(depth, FULL_PULL_FROM)


def bike_draw(pose: BikePose, feel: Feel, distance: float, livery: Livery) -> BikeDraw:
    camera, daylight = the(Camera), the(Daylight)
    sun = daylight.sun_bearing - camera.heading
    # The light is never quite behind it, or the rider would be all in shade.
    right, ahead = SUN_LEVEL * math.sin(sun), SUN_LEVEL * min(math.cos(sun), -0.45)
    length = math.hypot(right, SUN_UP, ahead)
    bike = BikeDraw(
        model_for(pose, is_coarse=camera.focal < FINE_FROM * pose.foot.real),
        pose.axes,
        pose.origin,
        camera.focal,
        depth_scale=clear_of_land(pose.foot.real),
        shift=shift_of(pose, feel),
        spin=spin_at(distance),
        sun=pose.axes.dot((right / length, SUN_UP / length, ahead / length)),
        light=daylight.tint(NIGHT, SUNSET),
        tail_lamp=TAIL[0].mix(TAIL[1], clamp(4 * feel.brake)).paint()[:3],
        head_lamp=HEAD[daylight.lamps_on].paint()[:3],
        livery=livery,
    )
    if pose.rider:
        axes, origin, number = pose.rider
        model, sunward = the(BikeArt).thrown_rider(number), axes @ (bike.sun @ pose.axes)
        bike.rider = replace(bike, model=model, axes=axes, origin=origin, shift=(0, 0, 0), sun=sunward)
    return bike


class RenderBike(esper.Processor):
    def process(self) -> None:
        seen = [
            (entity, *parts) for entity, parts in esper.get_components(BikePose, Feel) if parts[0].is_seen
        ]
        the(DrawList).bikes = {
            entity: bike_draw(pose, feel, the(Moment).of(entity).distance, livery_of(entity))
            for entity, pose, feel in sorted(seen, key=lambda each: -each[1].foot.real)
        }

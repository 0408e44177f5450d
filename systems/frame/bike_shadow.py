"""Cast each bike's shadow. Lay the soft shade under its wheels, and the red of its tail lamp at night.

Reads BikeArt, BikePose, Camera, Daylight, Feel, Land, Look and Moment; writes DrawList and Ground.
"""

import esper
import numpy as np

from components.draw_list import BikeShadow, DrawList
from components.frame import BikePose, Camera, Daylight, Feel, Ground, Moment
from components.level import Look
from components.values.bike_art import AXLE, SEAT
from components.values.casters import SHADOW_REACH, Caster
from components.values.numbers import clamp
from components.values.spaces import FORWARD, RIGHT, UP, Floats, Points, RiderPoints
from components.world import the
from systems.common.discs import disc
from systems.common.landforms import landform
from systems.common.posture import model_for, shift_of, spin_at
from systems.common.sunbeam import Sunbeam, sunbeam

UNDER_BODY, UNDER_TYRE = np.array(((0.003, 0.006, 0.015, 0.3), (0.004, 0.006, 0.012, 0.75)))
RED = np.array((0.5, 0.03, 0.02, 0.0))
DISC, RINGS, CORNERS = disc((0.5, 1.1), sides=10)
COVER = np.array((1, 0.7, 0))[RINGS][CORNERS, None]


def oval(centre: complex, along: complex, half_width: float) -> Points:
    """Its points, as DISC has them. `along` runs from its middle to one end."""
    points: Points = centre + along * DISC.real + 1j * along / abs(along) * half_width * DISC.imag
    return points


def on_ground(points: Points, foot: complex, level: float, camera: Camera) -> Floats:
    """Their heights. Over the side of a bridge they keep near the deck's, and do not stretch to the river."""
    lowest = level - camera.elevation - 0.4 - 0.5 * np.abs(points - foot)
    return np.maximum(landform().under(camera, points, level).heights, lowest)


def lay_ovals(pose: BikePose, brake: float, level: float) -> None:
    """They need no sun, so they ground it at night and in a tunnel too."""
    daylight = the(Daylight)
    foot, (_, up, ahead) = pose.foot, (pose.axes[:, FORWARD] + 1j * pose.axes[:, RIGHT]).tolist()
    ovals = [oval(foot + 0.3 * up, 1.15 * ahead, 0.36 + 0.3 * abs(up))]
    ovals += (oval(foot + axle * ahead, 0.4 * ahead, 0.19) for axle in (-AXLE, AXLE))
    colors = [UNDER_BODY, UNDER_TYRE, UNDER_TYRE]
    if pose.rider:
        hips = SEAT @ pose.rider.axes + pose.rider.origin
        ovals.append(oval(complex(hips[FORWARD], hips[RIGHT]), 0.6, 0.6))
        colors.append((UNDER_BODY + UNDER_TYRE) / 2)
    if daylight.lamps_on:
        ovals.append(oval(foot - 1.7 * ahead, 0.9 * ahead, 0.7))
        colors.append(RED * daylight.darkness * (0.1 + 0.38 * clamp(4 * brake)))
    points = np.array(ovals)
    heights = on_ground(points, foot, level, the(Camera))[:, CORNERS]
    the(Ground).drape(RiderPoints(points[:, CORNERS]), COVER * np.array(colors)[:, None, None], heights)


def caster_of(pose: BikePose, elevation: float, beam: Sunbeam, camera: Camera) -> Caster:
    x, y, z = ((pose.axes[:, FORWARD] + 1j * pose.axes[:, RIGHT]) / beam.away).tolist()
    # It is pitched along its road, so only what is above its wheels falls away from the sun.
    x, y = x + beam.stretch * pose.axes[0, UP], y + beam.stretch * pose.axes[1, UP]
    return Caster(pose.foot, beam.away, x, y, z, rod=0j, level=elevation - camera.elevation - camera.height)


class CastBikeShadow(esper.Processor):
    def process(self) -> None:
        shadows = the(DrawList).bike_shadows = []
        if not the(Look).shadows:
            return
        for entity, (pose, feel) in esper.get_components(BikePose, Feel):
            if not (pose.is_seen or pose.is_ridden) or pose.foot.real > 2 * SHADOW_REACH:
                continue
            moment, beam = the(Moment).of(entity), sunbeam(the(Daylight), the(Camera))
            if pose.is_seen:
                lay_ovals(pose, feel.brake, moment.elevation)
            if beam and (pose.is_seen or beam.away.real > 0):
                model, caster = model_for(pose), caster_of(pose, moment.elevation, beam, the(Camera))
                shadows.append(BikeShadow(model, caster, shift_of(pose, feel), spin_at(moment.distance)))

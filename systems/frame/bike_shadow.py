"""Cast each bike's shadow. Lay the soft shade under its wheels, and the light of its lamps at night.

Reads Bike, BikeArt, BikePose, Camera, Daylight, Feel, Followed, Land, Look, Moment and Player;
writes DrawList and Ground.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import BikeShadow, DrawList
from components.frame import Camera, Moment
from components.level import Look
from components.shown_bike import BikePose, Feel
from components.values.bike_art import AXLE, SEAT
from components.values.casters import SHADOW_REACH, Caster
from components.values.numbers import clamp
from components.values.spaces import FORWARD, RIGHT, UP
from components.world import the
from systems.common.ovals import Oval, lay_ovals
from systems.common.posture import model_for, shift_of, spin_at
from systems.common.riders import followed
from systems.common.sunbeam import Sunbeam, sunbeam

UNDER_BODY, UNDER_TYRE = np.array(((0.003, 0.006, 0.015, 0.3), (0.004, 0.006, 0.012, 0.75)))
RED, POOL = np.array(((0.5, 0.03, 0.02, 0.0), (0.2, 0.18, 0.12, 0.0)))
TYRES_FROM, CAST_FROM = 45.0, 22.0  # pixels to a metre


def ovals_under(pose: BikePose, brake: float, is_own: bool) -> list[Oval]:
    """They need no sun, so they ground it at night and in a tunnel too."""
    daylight = the(Daylight)
    foot, (_, up, ahead) = pose.foot, (pose.axes[:, FORWARD] + 1j * pose.axes[:, RIGHT]).tolist()
    ovals = [Oval(foot + 0.3 * up, 1.15 * ahead, 0.36 + 0.3 * abs(up), UNDER_BODY)]
    if the(Camera).focal > TYRES_FROM * foot.real:
        ovals += (Oval(foot + axle * ahead, 0.4 * ahead, 0.19, UNDER_TYRE) for axle in (-AXLE, AXLE))
    if pose.rider:
        hips = SEAT @ pose.rider.axes + pose.rider.origin
        ovals.append(Oval(complex(hips[FORWARD], hips[RIGHT]), 0.6, 0.6, (UNDER_BODY + UNDER_TYRE) / 2))
    if daylight.lamps_on:
        red = RED * daylight.darkness * (0.1 + 0.38 * clamp(4 * brake))
        ovals.append(Oval(foot - 1.7 * ahead, 0.9 * ahead, 0.7, red))
    if daylight.lamps_on and not is_own:  # that one has a true beam
        ovals.append(Oval(foot + 6 * ahead, 4.5 * ahead, 1.3, POOL * daylight.darkness))
    return ovals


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
        camera, own, ovals = the(Camera), followed(), []
        beam = sunbeam(the(Daylight), camera)
        for entity, (pose, feel) in esper.get_components(BikePose, Feel):
            if not (pose.is_seen or pose.is_ridden) or pose.foot.real > 2 * SHADOW_REACH:
                continue
            moment, is_own = the(Moment).of(entity), entity == own
            if pose.is_seen:
                ovals += [
                    (each, pose.foot, moment.elevation) for each in ovals_under(pose, feel.brake, is_own)
                ]
            is_large = is_own or camera.focal > CAST_FROM * pose.foot.real
            if beam and is_large and (pose.is_seen or beam.away.real > 0):
                model, caster = model_for(pose, not is_own), caster_of(pose, moment.elevation, beam, camera)
                shadows.append(BikeShadow(model, caster, shift_of(pose, feel), spin_at(moment.distance)))
        if ovals:
            lay_ovals(ovals, camera)

"""Lay a soft shade under each near solid animal as the sun's shadows fade, so that it still meets the ground.

Reads Camera, Daylight, Land, Look, Sightings and Skeletons; writes Ground.
"""

import cmath

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Sightings
from components.level import Look
from components.skeletons import Skeletons
from components.values.body import Bone
from components.values.numbers import clamp, ramp
from components.values.spaces import FORWARD, RIGHT
from components.world import the
from systems.common.ovals import Oval, lay_ovals
from systems.common.sighted_bodies import largest_bodies

SHADE = np.array((0.003, 0.006, 0.015, 0.36))
SEEN_FROM, FULL_FROM = 30.0, 50.0  # pixels tall
SUNLESS_BELOW, SUNNY_ABOVE = 10.0, 60.0  # of the sun, in pixels at the resting lens
OVERHANG, HALF_WIDTH = 0.3, 0.3  # heights: beyond its hips and its chest, and to each side
GONE_AT = 0.5  # heights above the ground


def oval_under(number: int, foot: complex, height: float, strength: float) -> Oval:
    """For that one of the Skeletons."""
    skeletons = the(Skeletons)
    joints = skeletons.bodies[number].joints
    ends = [skeletons.moved(number, bone, joints[bone]) for bone in (Bone.HIPS, Bone.CHEST)]
    hips, chest = (complex(each[FORWARD], each[RIGHT]) for each in ends)
    heading = skeletons.activities[number].heading - the(Camera).heading
    along = cmath.rect(abs(chest - hips) / 2 + OVERHANG * height, heading)
    return Oval(foot + (hips + chest) / 2, along, HALF_WIDTH * height, strength * SHADE)


class ShadeUnderBodies(esper.Processor):
    def process(self) -> None:
        daylight, skeletons, sightings = the(Daylight), the(Skeletons), the(Sightings)
        risen = clamp((daylight.sun_height - SUNLESS_BELOW) / (SUNNY_ABOVE - SUNLESS_BELOW))
        if not (skeletons.entities and the(Look).shadows and risen < 1):
            return
        rows, numbers = largest_bodies(np.ones(len(skeletons.entities), bool), SEEN_FROM)
        things = sightings.things.take(rows)
        strengths = (1 - risen) * ramp(sightings.pixels[rows], SEEN_FROM, FULL_FROM) * things["opacity"]
        strengths *= ramp(things["lift"] / things["height"], GONE_AT, 0) * ~things["in_water"]
        ovals = [
            (oval_under(number, foot, thing["height"], strength), foot, thing["ground"])
            for number, thing, foot, strength in zip(
                numbers, things, sightings.feet[rows], strengths, strict=True
            )
            if strength
        ]
        if ovals:
            lay_ovals(ovals, the(Camera))

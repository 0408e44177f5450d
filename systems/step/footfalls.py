"""Lift and put down the feet of each solid animal that moves or turns. One that is down stays where it is.

Reads BodyForm, Clock, Conduct, Kind and Sprite; writes Footfalls.
"""

import cmath
import math
from dataclasses import dataclass

import esper

from components.animals import Conduct
from components.motion import Footfall, Footfalls, Swing
from components.repertoire import Gait
from components.ride import Clock
from components.scenery import Kind, Sprite
from components.values.numbers import clamp, ease
from components.world import the
from systems.common.activities import form_of
from systems.common.forces import GRAVITY
from systems.common.posing.rig import Rig, rig_of

# Alexander's rule: in legs, any animal's stride is so many times a power of its Froude number.
STRIDE, STRIDE_POWER = 2.3, 0.3
SLOWEST = 0.25  # strides, in the time that it takes to fall half a leg
FASTEST = 0.17  # strides a step
SWEEP = 0.8  # legs that a foot goes back while it is down
STRAINED = 0.52  # legs from its home, at which a foot lifts out of its turn
MOST_DOWN, BOUNDING_DOWN = 0.68, 0.25  # duty factors: the share of a stride for which a foot is down
STROLL = 0.08  # the Froude number by which its gait shows in full
CHANGE = 0.11  # the share of a gait that comes in in a step
SPLAY = 0.5  # radians that a foot is turned ahead of the body, at the most
SQUARE = 1e-4  # metres, and radians
JUMP = 5.0  # metres; one that went further in a step was put there


@dataclass(slots=True)
class Locomotion:
    """How an animal moves in this step. Lengths are metres, and times are steps."""

    place: complex
    heading: float
    velocity: complex
    turning: float
    height: float
    leg: float
    gait: Gait
    vigour: float
    """How much its gait shows."""
    cadence: float
    phase: float
    """How far through its gait it is, in strides."""
    down: float
    """The duty factor."""


def locomotion_of(falls: Footfalls, conduct: Conduct, rig: Rig, height: float, step: int) -> Locomotion:
    velocity, turning, leg = conduct.place - falls.place, conduct.heading - falls.heading, rig.leg * height
    speed = abs(velocity) + abs(turning * rig.homes[-1]) * height
    froude = speed * speed / (GRAVITY * leg)
    if (act := rig.repertoire.acts.get(conduct.doing)) and act.gait:
        gait, cadence, most = act.gait, 1 / act.steps, BOUNDING_DOWN
        phase = (step - conduct.since + 1) * cadence
    else:
        gait, most = [gait for gait in rig.repertoire.gaits if froude >= gait.froude][-1], MOST_DOWN
        frequency = max(froude ** (0.5 - STRIDE_POWER) / STRIDE, SLOWEST)
        cadence = min(frequency * math.sqrt(GRAVITY / leg), FASTEST)
        phase = falls.strides + cadence
    down, vigour = min(SWEEP * leg * cadence / (speed or SQUARE), most), min(math.sqrt(froude / STROLL), 1.0)
    return Locomotion(
        conduct.place, conduct.heading, velocity, turning, height, leg, gait, vigour, cadence, phase, down
    )


def lifted(strain: float, left: float, strides: float, motion: Locomotion) -> Swing | None:
    """A foot lifts in its turn, to land in `left` strides, or sooner if it is `strain` metres from home."""
    airborne = 1 - motion.down
    if not airborne / 2 < left < airborne and strain < STRAINED * motion.leg:
        return None
    if not airborne / 2 < left < 1.6 * airborne:
        left = 0.6 * airborne
    way = strain + abs(motion.velocity) * motion.down / motion.cadence / 2
    peak = motion.gait.lift * clamp(math.sqrt(way / (SWEEP * motion.leg)), 0.3)
    return Swing(strides - motion.cadence, strides + left, peak)


def swung(foot: Footfall, swing: Swing, home: complex, strides: float, motion: Locomotion) -> Footfall:
    """A step on, toward where its home will be half way through its time on the ground."""
    span, left = swing.lands - swing.lifted, swing.lands - strides
    now, before = 1 - left / span, max(1 - (left + motion.cadence) / span, 0.0)
    if left < motion.cadence / 2:
        share, lift = 1.0, 0.0
    else:
        softness = min(2 * motion.down, 1.0)  # at speed, a foot that eased away would trail out of reach
        done, gone = before + softness * (ease(before) - before), now + softness * (ease(now) - now)
        share, lift = (gone - done) / (1 - done), swing.peak * math.sin(math.pi * now)
    ahead = (left + motion.down / 2) / motion.cadence
    heading = motion.heading + clamp(motion.turning * ahead, -SPLAY, SPLAY)
    place = motion.place + motion.velocity * ahead + home * cmath.rect(motion.height, heading)
    return Footfall(
        foot.place + share * (place - foot.place), foot.heading + share * (heading - foot.heading), lift
    )


def step_feet(falls: Footfalls, rig: Rig, motion: Locomotion) -> bool:
    """Returns whether any has yet to stand square."""
    facing, strides, is_restless = cmath.rect(motion.height, motion.heading), falls.strides, False
    for number, home in enumerate(rig.homes):
        foot, swing = falls.feet[number], falls.swings[number]
        if not swing:
            strain = abs(motion.place + home * facing - foot.place)
            if strain + abs(motion.heading - foot.heading) < SQUARE:
                continue
            swing = lifted(strain, (motion.gait.lands[rig.legs[number]] - motion.phase) % 1, strides, motion)
        if swing:
            foot = falls.feet[number] = swung(foot, swing, home, strides, motion)
        falls.swings[number], is_restless = swing if foot.lift else None, True
    return is_restless


def set_off(falls: Footfalls, rig: Rig, motion: Locomotion) -> None:
    """From standing square."""
    facing = cmath.rect(motion.height, falls.heading)
    falls.feet = [Footfall(falls.place + home * facing, falls.heading) for home in rig.homes]
    falls.swings, falls.gaits = [None] * len(rig.homes), [0.0] * len(rig.repertoire.gaits)


def stand(falls: Footfalls) -> None:
    falls.feet, falls.last_feet, falls.swings, falls.gaits, falls.last_gaits = [], [], [], [], []
    falls.strides = MOST_DOWN  # so that it sets off by lifting a hind foot


def walk(falls: Footfalls, rig: Rig, motion: Locomotion) -> None:
    if not falls.feet:
        set_off(falls, rig, motion)
    falls.last_feet, falls.last_gaits = falls.feet.copy(), falls.gaits
    falls.cadence, falls.strides = motion.cadence, falls.strides + motion.cadence
    falls.gaits = [
        clamp(motion.vigour if gait is motion.gait else 0.0, shown - CHANGE, shown + CHANGE)
        for gait, shown in zip(rig.repertoire.gaits, falls.gaits, strict=True)
    ]
    if not step_feet(falls, rig, motion) and not any(falls.last_gaits):
        stand(falls)


class PlaceFeet(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, (falls, conduct, kind, sprite) in esper.get_components(Footfalls, Conduct, Kind, Sprite):
            if conduct.place == falls.place and conduct.heading == falls.heading and not falls.feet:
                continue
            if kind.bodies and abs(conduct.place - falls.place) < JUMP:
                rig = rig_of(kind, form_of(entity))
                if len(falls.gaits) != len(rig.repertoire.gaits) or len(falls.feet) != len(rig.homes):
                    stand(falls)  # it is not walking yet, or a program has made it another kind
                walk(falls, rig, locomotion_of(falls, conduct, rig, sprite.height, step))
            else:
                stand(falls)
            falls.place, falls.heading = conduct.place, conduct.heading

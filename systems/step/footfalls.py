"""Lift and put down the feet of each solid animal that moves or turns. One that is down stays just where it is.

Reads Conduct, Form, Kind and Sprite; writes Footfalls.
"""

import cmath
import math
from typing import NamedTuple

import esper

from components.animals import Conduct, Doing
from components.motion import Footfall, Footfalls, Swing
from components.repertoire import Gait
from components.scenery import Kind, Sprite
from components.values.numbers import METRES_A_SECOND_SQUARED, STEPS_PER_SECOND, clamp, ease, wrapped
from systems.common.activities import form_of
from systems.common.posing.rig import Rig, rig_of

GRAVITY = 9.81 * METRES_A_SECOND_SQUARED
STRIDE, STRIDE_POWER = (
    2.3,
    0.3,
)  # Alexander's rule: in legs, a stride is so many times a power of the Froude number
SLOWEST, FASTEST = 0.25, 0.17  # strides, in the time that it takes to fall half a leg; and strides a step
SWEEP, STRAINED = 0.8, 0.52  # legs that a foot goes back while it is down; and from its home, at the most
MOST_DOWN, BOUNDING_DOWN = 0.68, 0.25  # shares of a stride
STROLL = 0.08  # the Froude number by which its gait shows in full
CHANGE = 0.11  # the share of a gait that comes in in a step
SQUARE = 1e-4  # metres, and radians
JUMP = 5.0  # metres; one that went further in a step was put there


class Going(NamedTuple):
    """How an animal moves in this step. Lengths are metres, and times are steps."""

    place: complex
    heading: float
    velocity: complex
    turning: float
    leg: float
    gait: Gait
    cadence: float
    down: float
    """The share of a stride for which each foot is."""


def gait_of(rig: Rig, conduct: Conduct, froude: float) -> Gait:
    act = rig.repertoire.acts.get(conduct.doing)
    return (act and act.gait) or next(
        gait for gait in reversed(rig.repertoire.gaits) if froude >= gait.froude
    )


def timing(gait: Gait, froude: float, speed: float, leg: float) -> tuple[float, float]:
    """Its cadence, and the share of each stride for which a foot is down."""
    natural = max(froude ** (0.5 - STRIDE_POWER) / STRIDE, SLOWEST) * math.sqrt(GRAVITY / leg)
    cadence = gait.rate / STEPS_PER_SECOND if gait.rate else min(natural, FASTEST)
    return cadence, min(SWEEP * leg * cadence / (speed or SQUARE), BOUNDING_DOWN if gait.rate else MOST_DOWN)


def lifted(strain: float, lands: float, strides: float, going: Going) -> Swing | None:
    """In its turn; or sooner, if it is left too far behind. `lands` is when it next comes down in its turn."""
    airborne, left = 1 - going.down, lands - strides
    is_its_turn = airborne / 2 < left < airborne
    if not is_its_turn and strain < STRAINED * going.leg:
        return None
    if not airborne / 2 < left < 1.6 * airborne:
        lands = strides + 0.6 * airborne
    way = strain + abs(going.velocity) * going.down / going.cadence / 2
    peak = going.gait.lift * clamp(math.sqrt(way / (SWEEP * going.leg)), 0.2)
    return Swing(strides - going.cadence, lands, peak)


def swung(foot: Footfall, swing: Swing, home: complex, strides: float, going: Going) -> Footfall:
    """A step on, toward where its home will be half way through its time on the ground."""
    span, left = swing.lands - swing.lifted, max(swing.lands - strides, 0.0)
    now = 1 - left / span
    before = max(now - going.cadence / span, 0.0)
    softness = min(2 * going.down, 1)  # at speed, a foot that eased away would trail out of reach
    done, gone = before + softness * (ease(before) - before), now + softness * (ease(now) - now)
    share, ahead = (gone - done) / (1 - done), (left + going.down / 2) / going.cadence
    heading = going.heading + clamp(going.turning * ahead, -0.5, 0.5)
    place = going.place + going.velocity * ahead + home * cmath.rect(1, heading)
    lift = swing.peak * math.sin(math.pi * now) if left else 0.0
    return Footfall(
        foot.place + share * (place - foot.place),
        foot.heading + share * wrapped(heading - foot.heading),
        lift,
    )


def step_feet(falls: Footfalls, rig: Rig, height: float, going: Going) -> bool:
    """Returns whether any has yet to stand square."""
    facing, strides, is_restless = cmath.rect(height, going.heading), falls.strides, False
    for number, (leg, home) in enumerate(zip(rig.legs, rig.homes, strict=True)):
        foot, swing = falls.feet[number], falls.swings[number]
        if not swing:
            strain = abs(going.place + home * facing - foot.place)
            if (
                strain < SQUARE
                and abs(wrapped(going.heading - foot.heading)) < SQUARE
                and not going.gait.rate
            ):
                continue
            swing = lifted(strain, strides + (going.gait.lands[leg] - strides) % 1, strides, going)
        if swing:
            falls.feet[number] = swung(foot, swing, home * height, strides, going)
        falls.swings[number], is_restless = swing if swing and strides < swing.lands else None, True
    return is_restless


def set_off(falls: Footfalls, rig: Rig, height: float, going: Going) -> None:
    """From standing square, at the point in its stride at which a hind foot lifts."""
    facing = cmath.rect(height, falls.heading)
    falls.feet = [Footfall(falls.place + home * facing, falls.heading) for home in rig.homes]
    falls.swings, falls.gaits = [None] * len(rig.homes), [0.0] * len(rig.gaits)
    falls.strides = 0.0 if going.gait.rate else going.gait.lands[2] + going.down


def walk(falls: Footfalls, rig: Rig, conduct: Conduct, place: complex, height: float) -> None:
    velocity, turning, leg = place - falls.place, wrapped(conduct.heading - falls.heading), rig.leg * height
    speed = abs(velocity) + abs(turning * rig.homes[-1]) * height
    froude = speed**2 / (GRAVITY * leg)
    gait = gait_of(rig, conduct, froude)
    going = Going(place, conduct.heading, velocity, turning, leg, gait, *timing(gait, froude, speed, leg))
    if not falls.feet:
        set_off(falls, rig, height, going)
    falls.last_feet, falls.last_gaits = falls.feet.copy(), falls.gaits
    falls.cadence, falls.strides = going.cadence, falls.strides + going.cadence
    vigour = 1.0 if gait.rate else min(math.sqrt(froude / STROLL), 1)
    falls.gaits = [
        clamp(vigour if each is gait else 0.0, shown - CHANGE, shown + CHANGE)
        for each, shown in zip(rig.gaits, falls.gaits, strict=True)
    ]
    if not step_feet(falls, rig, height, going) and not any(falls.last_gaits):
        stand(falls)


def stand(falls: Footfalls) -> None:
    falls.feet, falls.last_feet, falls.swings, falls.gaits, falls.last_gaits = [], [], [], [], []


class PlaceFeet(esper.Processor):
    def process(self) -> None:
        for entity, (falls, conduct) in esper.get_components(Footfalls, Conduct):
            is_still = conduct.place == falls.place and conduct.heading == falls.heading
            if is_still and not falls.feet and conduct.doing is not Doing.RARE:
                continue
            kind = esper.component_for_entity(entity, Kind)
            if kind.bodies and abs(conduct.place - falls.place) < JUMP:
                height = esper.component_for_entity(entity, Sprite).height
                walk(falls, rig_of(kind, form_of(entity)), conduct, conduct.place, height)
            else:
                stand(falls)
            falls.place, falls.heading = conduct.place, conduct.heading

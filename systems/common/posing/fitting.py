"""Fit a Posture to one body, as a pose."""

import cmath
import math

import numpy as np

from components.repertoire import Foot, Posture
from components.values.body import EARS, NECK, TAIL, TRUNK, WINGS, Bone
from components.values.spaces import Floats, Floats32
from systems.common.posing import channels
from systems.common.posing.channels import PITCH, STOOP, STRETCH, TURNED, Poses
from systems.common.posing.kinematics import moved, turned_bones
from systems.common.posing.rig import Rig

NECK_BONES, NECK_AND_HEAD = slice(NECK[0], NECK[-1] + 1), slice(NECK[0], Bone.HEAD + 1)
# How a bend is shared out along the bones.
BENDS, CROOKS = np.array((0.66, 0.2, 0.09, 0.05)), np.array((1.0, -0.3, -1.0, -0.7))
ARCHES, TURNS = np.array((1, -1.6, -0.4)), np.array((0.14, 0.18, 0.19, 0.19, 0.3))
LIFTS, FLICKS, SWISHES = np.array((0.7, 0.2, 0.1)), np.array((0, 0.4, 0.6)), np.array((0.4, 0.35, 0.35))
SIDES = np.array((-1, 1))
WIDER = 0.6  # the share by which a wing is longer when it is spread
LYING_LEG = 0.06  # legs from the ground to the joints of a leg that lies on it
LIPS = 0.018  # heights from the line of the mouth to their edge
STEEPEST_NECK, STOOPING, LONGER = math.radians(-70), math.radians(4), 0.16  # at a full reach
EFFORTS = np.linspace(-0.4, 3.4, 20)  # in full reaches


def _slant(start: Floats32, end: Floats32) -> float:
    return cmath.phase(complex(end[2] - start[2], end[1] - start[1]))


def _neck_slant(rig: Rig) -> float:
    return _slant(rig.body.joints[NECK[0]], rig.body.joints[Bone.HEAD])


def _straightening(rig: Rig) -> Floats:
    slants = [_slant(rig.body.joints[bone], rig.body.tips[bone]) for bone in NECK]
    bends: Floats = np.diff(_neck_slant(rig) - np.array(slants), prepend=0)
    return bends


def _head_pitch(posture: Posture, rig: Rig) -> float:
    if posture.muzzle is None:
        return posture.head
    return posture.muzzle - math.degrees(_slant(rig.body.joints[Bone.HEAD], rig.body.tips[Bone.HEAD]))


def _angles(posture: Posture, rig: Rig) -> Floats:
    """Its ANGLES."""
    roll, pitch, yaw = angles = np.zeros((3, len(Bone)))
    pitch[: NECK[0]], yaw[: NECK[0]] = posture.arch * ARCHES, -posture.bend * ARCHES
    roll[Bone.HIPS], pitch[Bone.HIPS] = posture.roll, pitch[Bone.HIPS] + posture.pitch
    pitch[NECK_BONES] = posture.neck * BENDS + posture.crook * CROOKS
    pitch[NECK_BONES] += posture.straight * np.degrees(_straightening(rig))
    yaw[NECK_AND_HEAD] = posture.turn * TURNS
    pitch[Bone.HEAD], roll[Bone.HEAD] = _head_pitch(posture, rig) - pitch[: Bone.HEAD].sum(), posture.tilt
    pitch[Bone.JAW], yaw[Bone.JAW] = -posture.jaw, posture.grind
    ears, tail, trunk = list(EARS), list(TAIL), list(TRUNK)
    roll[ears], yaw[ears] = SIDES * posture.droop, -SIDES * posture.flare
    pitch[ears] = np.negative(posture.ears)
    pitch[trunk], roll[trunk] = posture.trunk, -posture.swing / len(trunk)
    pitch[tail] = -posture.tail * LIFTS - posture.flick * FLICKS
    roll[tail] = yaw[tail] = -posture.swish * SWISHES  # one swings a tail that hangs, and one a tail held out
    wings, tips = np.transpose(WINGS)
    roll[wings], pitch[wings] = -SIDES * (90 + posture.cup) * posture.spread, np.negative(posture.flap)
    yaw[wings], yaw[tips] = -SIDES * 88 * posture.spread, -SIDES * posture.tips
    return np.radians(angles[:, TURNED]).ravel()


def _lying_ankle(foot: Foot, leg: int, rig: Rig) -> complex:
    """From where it stands, as `ahead + up * 1j`."""
    measures, floor = rig.measures, LYING_LEG * rig.leg
    (upper, lower), (top, _, ankle) = np.abs(measures.sections[:, leg, 0]), measures.leg_joints[..., leg, 0]
    run = math.sqrt(max(upper**2 - (top[1] - rig.body.belly - floor) ** 2, 0))
    middle = top[2] + foot.hitch * rig.leg + measures.folds[leg, 0] * run
    return complex(middle + foot.folded * lower - ankle[2], floor - ankle[1])


def _foot(foot: Foot, leg: int, rig: Rig) -> tuple[float, ...]:
    """Its channels, in order."""
    place = rig.leg * complex(foot.ahead, foot.up) + (_lying_ankle(foot, leg, rig) if foot.folded else 0)
    right, hitch = rig.leg * foot.out * SIDES[leg % 2], rig.leg * foot.hitch
    return place.imag, right, place.real, math.radians(foot.toe), foot.loose, hitch, foot.carried, 0


def _reaching(pose: Floats32, posture: Posture, rig: Rig, efforts: Floats) -> Poses:
    """The neck goes down first. If that is not enough, it stretches, and the animal stoops."""
    poses = pose[:, None].repeat(len(efforts), axis=1)
    slant = _neck_slant(rig) + math.radians(posture.pitch - posture.stoop) - STOOPING
    bends = np.minimum(efforts, 1) * (STEEPEST_NECK - slant)
    poses[PITCH][NECK_BONES] += BENDS[:, None] * bends
    poses[PITCH][Bone.HEAD] -= bends
    poses[STOOP] += STOOPING * np.maximum(efforts, 0) * (1 - posture.lying)
    poses[STRETCH] += LONGER * np.maximum(efforts, 0)
    return poses


def _reached(pose: Floats32, posture: Posture, rig: Rig, height: float) -> Floats32:
    ends = [Bone.HEAD, Bone.JAW, *(TRUNK[-1:] if rig.body.has[TRUNK[-1]] else ())]
    bones = turned_bones(_reaching(pose, posture, rig, EFFORTS), rig.measures)
    _, ups, _ = moved(rig.body.tips[ends].T[..., None], bones[ends])
    effort = np.interp([-height - LIPS], -np.minimum.accumulate(ups.min(axis=0)), EFFORTS)
    return _reaching(pose, posture, rig, effort)[:, 0]


def fitted(posture: Posture, rig: Rig, draught: float = 0.0) -> Floats32:
    """For an animal that is so many heights deep in water."""
    pose = np.zeros(channels.CHANNELS, np.float32)
    pose[channels.ANGLES] = _angles(posture, rig)
    pose[channels.FEET] = np.transpose(
        [_foot(foot, leg, rig) for leg, foot in enumerate(posture.feet)]
    ).ravel()
    pose[channels.SHIFT] = rig.leg * np.array((posture.sway, posture.rise, posture.ahead))
    pose[channels.RISE] -= posture.lying * rig.body.belly
    pose[channels.SPAN] = WIDER * np.array(posture.spread)
    pose[[STOOP, channels.KEEL]] = np.radians((posture.stoop, posture.keel))
    pose[channels.BREATH], pose[STRETCH], pose[channels.DRAUGHT] = posture.breath, posture.stretch, draught
    pose[[channels.LIDS, channels.INTENT, channels.ALOFT]] = posture.lids, posture.intent, posture.aloft
    return pose if posture.reach is None else _reached(pose, posture, rig, draught + posture.reach * rig.leg)

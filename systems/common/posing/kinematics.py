"""From poses to bones: the back, the neck and the rest by their angles, and the legs by where the feet are."""

import numpy as np

from components.values.body import NECK, PARENTS, WINGS, Bone
from components.values.spaces import Floats32, Rows
from systems.common.posing.channels import (
    AHEAD,
    ANGLES,
    BREATH,
    CARRIED,
    HITCH,
    LOOSE,
    RIGHT,
    SHIFT,
    SPAN,
    STOOP,
    STRETCH,
    TOE,
    TWIST,
    Poses,
)
from systems.common.posing.rig import LEG_BONES

Matrices = Floats32
"""(animal, bone, 4, 4)"""

LIMBS = slice(LEG_BONES.min(), LEG_BONES.max() + 1)
HUNG = [(int(bone), int(PARENTS[bone])) for bone in Bone if bone != Bone.HIPS and bone not in LEG_BONES]
LEG_ROOTS = [int(PARENTS[bone]) for bone in LEG_BONES[:, 0]]
STRETCHED, BELOW_THEM = slice(NECK[1], Bone.HEAD + 1), slice(NECK[0], Bone.HEAD)
WING_ROOTS = slice(WINGS[0][0], WINGS[1][0] + 1, len(WINGS[0]))
BROADENS = 0.8  # of a wing's SPAN
GIVE = 0.035  # legs by which a shoulder or a hip rides up before the leg bends


def turned(roll: Floats32 | float, pitch: Floats32, yaw: Floats32) -> Matrices:
    """A matrix for each item, about the origin."""
    cos, sin, cos_yaw, sin_yaw = np.cos(pitch), np.sin(pitch), np.cos(yaw), np.sin(yaw)
    matrices = np.zeros((4, 4, *pitch.shape), np.float32)
    matrices[0, 0], matrices[0, 2], matrices[3, 3] = cos_yaw, -sin_yaw, 1
    matrices[1, :3] = -sin * sin_yaw, cos, -sin * cos_yaw
    matrices[2, :3] = cos * sin_yaw, sin, cos * cos_yaw
    if np.ndim(roll):
        right, up, cos, sin = matrices[0, :3], matrices[1, :3], np.cos(roll), np.sin(roll)
        matrices[:2, :3] = cos * right - sin * up, sin * right + cos * up
    return np.ascontiguousarray(matrices.transpose(*range(2, matrices.ndim), 0, 1))


def _pin(matrices: Matrices, joints: Floats32, places: Floats32) -> None:
    """Move each so that it takes its joint to that place."""
    matrices[..., 3, :3] = places - np.einsum("abi,abij->abj", joints, matrices[..., :3, :3])


def moved(points: Floats32, matrices: Matrices) -> Floats32:
    """Each by its own."""
    places: Floats32 = np.einsum("...i,...ij->...j", points, matrices[..., :3, :3]) + matrices[..., 3, :3]
    return places


def trunk_bones(poses: Poses, measures: Rows) -> Matrices:
    """Of all but the legs, which are left at rest."""
    joints = measures["joints"]
    roll, pitch, yaw = poses[:, ANGLES].reshape(-1, 3, len(Bone)).swapaxes(0, 1).copy()
    pitch[:, Bone.HIPS] -= poses[:, STOOP]
    pitch[:, Bone.HEAD] += poses[:, STOOP]
    bones = turned(roll, pitch, yaw)
    bones[:, WING_ROOTS, 1:3] *= 1 + poses[:, SPAN, None, None] * np.array([[BROADENS], [1]], np.float32)
    places = joints.copy()
    places[:, Bone.HIPS] += poses[:, SHIFT]
    places[:, STRETCHED] += poses[:, STRETCH, None, None] * (joints[:, STRETCHED] - joints[:, BELOW_THEM])
    _pin(bones, joints, places)
    for bone, parent in HUNG:
        bones[:, bone] = bones[:, bone] @ bones[:, parent]
    return bones


def _ankles(poses: Poses, at_rest: Floats32, roots: Matrices) -> Floats32:
    wanted = at_rest + poses[:, RIGHT.start : AHEAD.stop].reshape(-1, 3, len(LEG_BONES)).swapaxes(1, 2)
    ankles: Floats32 = wanted + poses[:, CARRIED, None] * (moved(wanted, roots) - wanted)
    return ankles


def _folded(tops: Floats32, ankles: Floats32, measures: Rows) -> tuple[Floats32, Floats32]:
    """Each leg's joints, and the pitch of its two sections. Its top slides, rather than let the foot move."""
    sections, give = measures["sections"], GIVE * measures["leg"][:, None]
    (upper, lower), longest = np.abs(sections).transpose(2, 0, 1), np.abs(sections[..., 0] + sections[..., 1])
    way = (ankles[..., 2] - tops[..., 2]) + 1j * (ankles[..., 1] - tops[..., 1])
    gap = np.abs(way)
    reach = np.minimum(gap + give * np.tanh(np.maximum(longest - gap, 0) / give), longest)
    reach, way = np.maximum(reach, np.abs(upper - lower) + give), way / gap
    along = (upper**2 - lower**2 + reach**2) / (2 * reach)
    first = way * (along + 1j * measures["folds"] * np.sqrt(np.maximum(upper**2 - along**2, 0)))
    second = way * reach - first
    from_ankles = np.stack((first + second, second, 0 * second), axis=-1)
    places = np.repeat(ankles[:, :, None], 3, axis=2)
    places[..., 1] -= from_ankles.imag
    places[..., 2] -= from_ankles.real
    return places, np.angle(np.stack((first, second), axis=-1) / sections)


def _leg_bones(poses: Poses, measures: Rows, roots: Matrices) -> Matrices:
    """A leg folds in one upright plane, and is sheared sideways to its foot."""
    count = len(poses)
    joints = measures["joints"][:, LIMBS].reshape(count, *LEG_BONES.shape, 3)
    tops, ankles = moved(joints[:, :, 0], roots), _ankles(poses, joints[:, :, 2], roots)
    tops[..., 2] += poses[:, HITCH]
    places, bends = _folded(tops, ankles, measures)
    pitches, yaws = np.zeros((2, count, *LEG_BONES.shape), np.float32)
    pitches[..., :2], pitches[..., 2] = bends, poses[:, TOE] + poses[:, LOOSE] * bends[..., 1]
    yaws[..., 2] = poses[:, TWIST]
    bones, from_tops = turned(0.0, pitches, yaws), joints - joints[:, :, :1]
    shears = (ankles[..., 0] - tops[..., 0] - from_tops[:, :, 2, 0]) / from_tops[:, :, 2, 1]
    bones[:, :, :2, 1, 0] = shears[..., None]
    places[..., 0] = tops[..., :1] + from_tops[..., 0] + shears[..., None] * from_tops[..., 1]
    bones = bones.reshape(count, -1, 4, 4)
    _pin(bones, joints.reshape(count, -1, 3), places.reshape(count, -1, 3))
    return bones


def _swell(bones: Matrices, joints: Floats32, breaths: Floats32) -> None:
    """The ribs alone, so it is done once their children are posed."""
    growth = breaths[:, None, None] * bones[:, :2, :3]
    bones[:, :2, :3] += growth
    bones[:, 3, :3] -= np.einsum("ai,aij->aj", joints[:, :2], growth)


def bones_of(poses: Poses, measures: Rows) -> Matrices:
    """As each animal faces, on level ground, before it keels over."""
    bones = trunk_bones(poses, measures)
    bones[:, LIMBS] = _leg_bones(poses, measures, bones.take(LEG_ROOTS, axis=1))
    _swell(bones[:, Bone.SPINE], measures["joints"][:, Bone.SPINE], poses[:, BREATH])
    return bones

"""From poses to bones: the back, the neck and the rest by their angles, and the legs by their feet."""

import numpy as np

from components.values.body import NECK, PARENTS, WINGS, Bone
from components.values.spaces import Floats32
from systems.common.posing import channels
from systems.common.posing.channels import LEG_BONES, TURNED, Poses
from systems.common.posing.rig import Measures, Vectors

Matrices = Floats32
"""(bone, 4, 3, animal)"""

LIMBS, LEG_ROOTS = slice(LEG_BONES.min(), LEG_BONES.max() + 1), [int(PARENTS[bone]) for bone in LEG_BONES[0]]
HUNG = [(place, bone, int(PARENTS[bone])) for place, bone in enumerate(TURNED) if place]
STRETCHED, BELOW_THEM = slice(NECK[1], Bone.HEAD + 1), slice(NECK[0], Bone.HEAD)
WING_ROOTS = slice(TURNED.index(WINGS[0][0]), None, len(WINGS[0]))
SPREADS = np.array((0.8, 1), np.float32)[:, None, None]  # how much of its SPAN a wing grows by, each way
SLIT = 0.14  # of an eye's height, when it is shut
GIVE = 0.035  # legs by which a shoulder or a hip rides up before the leg bends


def turned(pitch: Floats32, yaw: Floats32, roll: Floats32 | None = None) -> Floats32:
    """(4, 4, ...): a matrix for each item, about the origin."""
    cos, sin, cos_yaw, sin_yaw = np.cos(pitch), np.sin(pitch), np.cos(yaw), np.sin(yaw)
    matrices = np.zeros((4, 4, *pitch.shape), np.float32)
    right, up, ahead = matrices[:3, :3]
    right[0], right[2], matrices[3, 3] = cos_yaw, -sin_yaw, 1
    up[0], up[1], up[2] = -sin * sin_yaw, cos, -sin * cos_yaw
    ahead[0], ahead[1], ahead[2] = cos * sin_yaw, sin, cos * cos_yaw
    if roll is not None:
        cos, sin = np.cos(roll), np.sin(roll)
        right[:], up[:] = cos * right - sin * up, sin * right + cos * up
    return matrices


def moved(points: Floats32, matrices: Matrices) -> Floats32:
    """From (3, bone, animal) to the same, each by its own."""
    places: Floats32 = np.einsum("ibn,bijn->jbn", points, matrices[:, :3]) + matrices[:, 3].swapaxes(0, 1)
    return places


def turned_bones(poses: Poses, measures: Measures) -> Matrices:
    """The legs' are left unset."""
    joints, (roll, pitch, yaw) = measures.joints, poses[channels.ANGLES].reshape(3, len(TURNED), -1).copy()
    pitch[Bone.HIPS] -= poses[channels.STOOP]
    pitch[Bone.HEAD] += poses[channels.STOOP]
    own = turned(pitch, yaw, roll).transpose(2, 0, 1, 3)
    own[WING_ROOTS, 1:3] *= 1 + poses[channels.SPAN, None, None] * SPREADS
    own[Bone.EYES, 1] *= np.maximum(1 - poses[channels.LIDS], SLIT)
    origins = own[:, 3, :3]
    origins[:] = joints - np.einsum("bin,bijn->bjn", joints, own[:, :3, :3])
    origins[Bone.HIPS] += poses[channels.SHIFT]
    origins[STRETCHED] += poses[channels.STRETCH] * (joints[STRETCHED] - joints[BELOW_THEM])
    bones = np.empty((len(Bone), 4, 3, poses.shape[1]), np.float32)
    bones[Bone.HIPS] = own[Bone.HIPS, :, :3]
    for place, bone, parent in HUNG:
        np.einsum("ijn,jkn->ikn", own[place], bones[parent], out=bones[bone])
    return bones


def folded(way: Vectors, measures: Measures) -> Vectors:
    """Each leg's sections, to go that way from its top to its ankle. They may not go just so far."""
    (upper, lower), give = np.abs(measures.sections), GIVE * measures.leg
    gap, longest = np.abs(way), np.abs(measures.sections[0] + measures.sections[1])
    reach = np.minimum(gap + give * np.tanh(np.maximum(longest - gap, 0) / give), longest)
    reach = np.maximum(reach, np.abs(upper - lower) + give)
    along = ((upper * upper - lower * lower) / reach + reach) / 2
    middle = along + 1j * measures.folds * np.sqrt(np.maximum(upper * upper - along * along, 0))
    sections: Vectors = np.array((middle, reach - middle)) * (way / gap)
    return sections


def _leg_bones(poses: Poses, measures: Measures, roots: Matrices) -> Matrices:
    """A leg folds in an upright plane, and is sheared sideways to its foot. If that is out of reach, the top
    of the leg goes after it."""
    joints = measures.leg_joints
    ankles = joints[2] + (poses[channels.RIGHT], poses[channels.UP], poses[channels.AHEAD])
    ankles += poses[channels.CARRIED] * (moved(ankles, roots) - ankles)
    right, up, ahead = ankles - moved(joints[0], roots)
    sections = folded(ahead - poses[channels.HITCH] + 1j * up, measures)

    pitches, yaws = np.zeros((2, 3, *up.shape), np.float32)
    pitches[:2] = np.angle(sections / measures.sections)
    pitches[2], yaws[2] = poses[channels.TOE] + poses[channels.LOOSE] * pitches[1], poses[channels.TWIST]
    bones, to_ankles = turned(pitches, yaws)[:, :3], joints[2] - joints[:2]
    bones[1, 0, :2] = shears = (right - to_ankles[0, 0]) / to_ankles[0, 1]

    origins = bones[3]
    origins[:] = ankles[:, None] - np.einsum("biln,ijbln->jbln", joints, bones[:3])
    sections[0] += sections[1]
    origins[:, :2] -= to_ankles[:, 0] + shears * to_ankles[:, 1], sections.imag, sections.real
    return bones.transpose(3, 2, 0, 1, 4).reshape(LEG_BONES.size, 4, 3, -1)


def bones_of(poses: Poses, measures: Measures) -> Matrices:
    """As each animal faces, on level ground, before it keels over."""
    bones = turned_bones(poses, measures)
    bones[LIMBS] = _leg_bones(poses, measures, bones.take(LEG_ROOTS, axis=0))
    ribs, (_, height, _) = bones[Bone.SPINE], measures.joints[Bone.SPINE]
    ribs[3] -= poses[channels.BREATH] * height * ribs[1]  # they alone swell, so their children came first
    ribs[:2] *= 1 + poses[channels.BREATH]
    return bones

"""A pose is a list of numbers, which can be added and blended. All are 0 at rest; angles are radians."""

import numpy as np

from components.values.body import EARS, FORELEGS, HIND_LEGS, WINGS, Bone
from components.values.spaces import Floats32, Ints

LEG_BONES = np.transpose((*FORELEGS, *HIND_LEGS))
"""(joint, leg). Their angles follow from where the feet are."""
TURNED = [int(bone) for bone in Bone if bone not in LEG_BONES]
"""The other bones. All but the wings have their own number as their place in this list."""
LEGS = LEG_BONES.shape[1]

# For each of those, against its parent: its top leans right, then its front tips up, and then turns right.
ROLL, PITCH, YAW = (slice(at * len(TURNED), (at + 1) * len(TURNED)) for at in range(3))
ANGLES = slice(0, YAW.stop)
# For each leg, as a Foot has them, but in heights. RIGHT takes no account of its side. TWIST is its yaw.
UP, RIGHT, AHEAD, TOE, LOOSE, HITCH, CARRIED, TWIST = (
    slice(ANGLES.stop + at * LEGS, ANGLES.stop + (at + 1) * LEGS) for at in range(8)
)
FEET = slice(UP.start, TWIST.stop)
SHIFT = slice(FEET.stop, FEET.stop + 3)
RISE = SHIFT.start + 1
SPAN = slice(SHIFT.stop, SHIFT.stop + 2)
"""The share by which each wing is longer."""
STOOP, KEEL, BREATH, STRETCH, LIDS, INTENT, ALOFT = range(SPAN.stop, SPAN.stop + 7)
DRAUGHT = ALOFT + 1
"""How deep it is in the water."""
CHANNELS = DRAUGHT + 1

Poses = Floats32
"""(channel, animal)"""


def _mirror() -> tuple[Ints, Floats32]:
    sources, signs = np.arange(CHANNELS), np.ones((CHANNELS, 1), np.float32)
    angles = sources[ANGLES].reshape(3, -1)
    for pair in EARS, *zip(*WINGS, strict=True):
        places = [TURNED.index(bone) for bone in pair]
        angles[:, places] = angles[:, places[::-1]]
    for pairs in FEET, SPAN:
        sources[pairs] = sources[pairs].reshape(-1, 2)[:, ::-1].ravel()
    for sideways in ROLL, YAW, RIGHT, TWIST, SHIFT.start, KEEL:
        signs[sideways] = -1
    return sources, signs


MIRROR_SOURCES, MIRROR_SIGNS = _mirror()


def mirrored(poses: Poses) -> Poses:
    """With left for right."""
    return poses.take(MIRROR_SOURCES, axis=0) * MIRROR_SIGNS

"""A pose is a row of numbers, which can be added and blended. All are 0 at rest; angles are radians."""

import numpy as np

from components.values.body import Bone
from components.values.spaces import Floats32

LEGS = 4

# For each bone, against its parent. Its top leans right, then its front tips up, and then turns right.
ROLL, PITCH, YAW = (slice(at * len(Bone), (at + 1) * len(Bone)) for at in range(3))
ANGLES = slice(0, YAW.stop)
# For each leg, as a Foot has them, but in heights. RIGHT is its `out`, for either side.
RIGHT, UP, AHEAD, TOE, LOOSE, CARRIED, HITCH, TWIST = (
    slice(ANGLES.stop + at * LEGS, ANGLES.stop + (at + 1) * LEGS) for at in range(8)
)
# As a Posture has them. SPAN is the share by which each wing is longer, and DRAUGHT how deep it is in the water.
SHIFT, SPAN = slice(TWIST.stop, TWIST.stop + 3), slice(TWIST.stop + 3, TWIST.stop + 5)
RISE = SHIFT.start + 1
STOOP, KEEL, BREATH, STRETCH, INTENT, ALOFT, DRAUGHT, CHANNELS = range(SPAN.stop, SPAN.stop + 8)

Poses = Floats32
"""(animal, channel)"""


def at_rest(count: int) -> Poses:
    return np.zeros((count, CHANNELS), np.float32)

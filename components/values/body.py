"""An animal as a faceted solid on a skeleton, standing at rest.

Points are right, up and ahead, in heights of the thing, from the ground under its middle. Both skeletons
are drawn from one set of bones, so that animals of every kind can be posed together.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from components.values.spaces import Floats32, Ints, Mask


class BodyForm(IntEnum):
    """Also a component, of each animal that a level places."""

    MALE = 0
    FEMALE = 1
    YOUNG = 2


class Bone(IntEnum):
    """Each turns about its joint, and comes after its parent."""

    HIPS = 0
    SPINE = 1
    CHEST = 2
    NECK_1 = 3
    NECK_2 = 4
    NECK_3 = 5
    NECK_4 = 6
    HEAD = 7
    JAW = 8
    EYES = 9
    """Both of them. They are flattened to shut."""
    LEFT_EAR = 10
    RIGHT_EAR = 11
    TRUNK_1 = 12
    TRUNK_2 = 13
    TRUNK_3 = 14
    TRUNK_4 = 15
    TAIL_1 = 16
    TAIL_2 = 17
    TAIL_3 = 18
    LEFT_ARM = 19
    LEFT_FOREARM = 20
    LEFT_HAND = 21
    RIGHT_ARM = 22
    RIGHT_FOREARM = 23
    RIGHT_HAND = 24
    LEFT_THIGH = 25
    LEFT_SHANK = 26
    LEFT_FOOT = 27
    RIGHT_THIGH = 28
    RIGHT_SHANK = 29
    RIGHT_FOOT = 30
    LEFT_WING = 31
    LEFT_WING_TIP = 32
    RIGHT_WING = 33
    RIGHT_WING_TIP = 34


Chain = tuple[Bone, ...]
"""Bones of which each is the parent of the next."""


def _chain(first: Bone, last: Bone) -> Chain:
    return tuple(map(Bone, range(first, last + 1)))


BACK = _chain(Bone.HIPS, Bone.CHEST)
NECK = _chain(Bone.NECK_1, Bone.NECK_4)
TRUNK = _chain(Bone.TRUNK_1, Bone.TRUNK_4)
TAIL = _chain(Bone.TAIL_1, Bone.TAIL_3)

# Pairs are left, then right.
EARS = Bone.LEFT_EAR, Bone.RIGHT_EAR
FORELEGS = _chain(Bone.LEFT_ARM, Bone.LEFT_HAND), _chain(Bone.RIGHT_ARM, Bone.RIGHT_HAND)
HIND_LEGS = _chain(Bone.LEFT_THIGH, Bone.LEFT_FOOT), _chain(Bone.RIGHT_THIGH, Bone.RIGHT_FOOT)
"""A leg's middle joint rests a little ahead of or behind the other two: the way that it folds."""
WINGS = _chain(Bone.LEFT_WING, Bone.LEFT_WING_TIP), _chain(Bone.RIGHT_WING, Bone.RIGHT_WING_TIP)
"""They rest folded, pointing back along the flanks, with the leading edge at the bottom."""

_HUNG_FROM: dict[Chain, Bone] = {
    (*BACK, *NECK, Bone.HEAD, Bone.JAW): Bone.HIPS,
    **{(each,): Bone.HEAD for each in (Bone.EYES, *EARS)},
    TRUNK: Bone.HEAD,
    **dict.fromkeys((TAIL, *HIND_LEGS), Bone.HIPS),
    **dict.fromkeys((*FORELEGS, *WINGS), Bone.CHEST),
}
_PARENT_OF = {
    bone: parent
    for chain, root in _HUNG_FROM.items()
    for parent, bone in zip((root, *chain), chain, strict=False)
}
PARENTS = tuple(_PARENT_OF[bone] for bone in Bone)
"""By bone. The hips are the root, and their own parent."""

NEAR, MIDDLE, FAR = DETAILS = range(3)


@dataclass(frozen=True, eq=False)
class Facets:
    """A body's surface at one level of detail."""

    points: Floats32
    """(triangle, corner, 3), wound as a BikeModel's: `cross(c - a, b - a)` points outward."""
    normals: Floats32
    """(triangle, 3). Those that were cut from one facet have the same."""
    colors: Floats32
    """(triangle, 3), from 0 to 1."""
    are_eyes: Mask
    bones: Ints
    """(triangle, corner, 2)"""
    weights: Floats32
    """(triangle, corner): how much it goes with the second of its bones."""


@dataclass(frozen=True, eq=False)
class Body:
    joints: Floats32
    """(bone, 3). A bone that it lacks is at its parent's joint, and moves nothing."""
    tips: Floats32
    """(bone, 3): where each ends. A foot's is its toe, on the ground, and the head's is its nose."""
    has: Mask
    """By bone. Two legs come with wings, and with no forelegs or ears."""
    eyes: Floats32
    """(2, 3): the left and the right. They go with the head, as the mouth does."""
    mouth: Floats32
    belly: float
    """How high its underside is: it comes down by this much to lie, or to float."""
    facets: Callable[[int], Facets]
    """At NEAR, MIDDLE or FAR. Each is built when it is first wanted, and kept."""

    @property
    def is_biped(self) -> bool:
        return not self.has[Bone.LEFT_ARM]

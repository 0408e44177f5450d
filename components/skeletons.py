"""The solid animals that are in view or near it, as they are posed in this frame."""

from dataclasses import dataclass, field

import numpy as np

from components.animals import Activity
from components.values.body import Body, Bone
from components.values.spaces import Floats32, Ints
from components.world import resource


@resource
@dataclass(slots=True)
class Skeletons:
    """An item for each. Points are metres RIGHT, UP and FORWARD of the ground under it."""

    rows: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    """Of Nearby, in order."""
    entities: list[int] = field(default_factory=list)
    bodies: list[Body] = field(default_factory=list)
    activities: list[Activity] = field(default_factory=list)
    bones: Floats32 = field(default_factory=lambda: np.empty((0, len(Bone), 3, 4), np.float32))
    """A matrix for each, which moves a point of the body at rest. Its lift and its wading are in them."""

    def number_of(self, entity: int) -> int | None:
        return self.entities.index(entity) if entity in self.entities else None

    def moved(self, number: int, bone: Bone, points: Floats32) -> Floats32:
        """Points of that one's body at rest, which go with the bone."""
        matrix = self.bones[number, bone]
        moved: Floats32 = points @ matrix[:, :3].T + matrix[:, 3]
        return moved

    def tip(self, number: int, bone: Bone) -> Floats32:
        return self.moved(number, bone, self.bodies[number].tips[bone])

    def eyes(self, number: int) -> Floats32:
        """The left and the right."""
        return self.moved(number, Bone.HEAD, self.bodies[number].eyes)

    def openness(self, numbers: Ints) -> Floats32:
        """How far open those ones' eyes are, from near 0 to 1."""
        eyes, head = (
            np.linalg.norm(self.bones[numbers, bone, :, 1], axis=1) for bone in (Bone.EYES, Bone.HEAD)
        )
        shares: Floats32 = eyes / head
        return shares

    def mouth(self, number: int) -> Floats32:
        return self.moved(number, Bone.JAW, self.bodies[number].mouth)

    def facing(self, number: int, bone: Bone = Bone.HEAD) -> Floats32:
        """A unit vector: where the face, or another bone, has turned what was straight ahead."""
        ahead = self.bones[number, bone, :, 2]
        unit: Floats32 = ahead / np.linalg.norm(ahead)
        return unit

"""A body with its repertoire, and the measures of it that posing needs."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.repertoire import Repertoire
from components.scenery import Kind
from components.values.body import BACK, Body, BodyForm
from components.values.spaces import Floats32, Ints
from systems.common.posing.channels import LEG_BONES, LEGS, TURNED

Vectors = NDArray[np.complex64]
FLOATS_AT = 0.6  # of the way from its belly to the middle of its torso


class Measures(NamedTuple):
    joints: Floats32
    """(bone, 3, animal), of those that are TURNED."""
    leg_joints: Floats32
    """(joint, 3, leg, animal)"""
    sections: Vectors
    """(2, leg, animal): the upper and the lower, as `ahead + up * 1j`."""
    folds: Floats32
    """(leg, animal): 1 if its middle joint goes ahead, and -1 if back."""
    homes: Vectors
    """(leg, animal): where each foot stands at rest, as `ahead + right * 1j`."""
    toes: Floats32
    """(leg, animal): how far each is ahead of its ankle."""
    leg: Floats32
    axis: Floats32
    """The height of the middle of its torso."""
    widest_gaze: Floats32

    def take(self, numbers: Ints) -> "Measures":
        return Measures._make([each.take(numbers, axis=-1) for each in self])

    def followed_by(self, more: "Measures") -> "Measures":
        return Measures._make([np.concatenate(pair, axis=-1) for pair in zip(self, more, strict=True)])


@dataclass(frozen=True, eq=False)
class Rig:
    body: Body
    repertoire: Repertoire
    wades: float

    @cached_property
    def legs(self) -> range:
        """Those of the four that it has."""
        return range(2 if self.body.is_biped else 0, LEGS)

    @cached_property
    def leg(self) -> float:
        """The height of its shoulders and hips."""
        return float(self.body.joints[LEG_BONES[0, self.legs], 1].mean())

    @cached_property
    def axis(self) -> float:
        return 0.15 * self.body.belly + 0.85 * float(self.body.joints[list(BACK), 1].mean())

    @cached_property
    def draught(self) -> float:
        """How much of it the water hides."""
        belly = self.body.belly
        return belly + FLOATS_AT * (self.axis - belly) if self.repertoire.floats else self.wades

    @cached_property
    def homes(self) -> list[complex]:
        homes: list[complex] = self.measures.homes[self.legs, 0].tolist()
        return homes

    @cached_property
    def measures(self) -> Measures:
        """Of one animal. A bird is given its hind legs again as forelegs, which move nothing."""
        bones = LEG_BONES[:, np.resize(self.legs, LEGS)]
        right, up, ahead = legs = np.moveaxis(self.body.joints[bones], -1, 0)
        sections = np.diff(ahead + 1j * up, axis=0)
        own = (
            self.body.joints[TURNED],
            legs.swapaxes(0, 1),
            sections,
            np.sign((sections[0] / sections[1]).imag),
            ahead[2] + 1j * right[2],
            self.body.tips[bones[2], 2] - ahead[2],
            *np.array((self.leg, self.axis, np.radians(self.repertoire.widest_gaze)), np.float32),
        )
        return Measures._make(np.array(each)[..., None] for each in own)


@cache
def _rig(body: Body, repertoire: Repertoire, wades: float) -> Rig:
    return Rig(body, repertoire, wades)


def rig_of(kind: Kind, form: BodyForm) -> Rig:
    assert kind.bodies
    return _rig(kind.bodies(form), kind.repertoire, kind.wades)

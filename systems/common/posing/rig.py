"""A body with its repertoire, and the measures of it that posing needs."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from components.repertoire import Gait, Repertoire
from components.scenery import Kind
from components.values.body import BACK, FORELEGS, HIND_LEGS, Body, Bone, Form
from components.values.spaces import Rows

LEG_BONES = np.array((*FORELEGS, *HIND_LEGS))
"""(leg, joint)"""
MEASURES = np.dtype(
    [
        ("joints", "f4", (len(Bone), 3)),
        ("sections", "c8", (4, 2)),  # each leg's upper and lower, as `ahead + up * 1j`
        ("folds", "f4", 4),  # 1 if its middle joint goes ahead, and -1 if back
        ("toes", "f4", 4),  # how far each is ahead of its ankle
        ("leg", "f4"),
        ("axis", "f4"),  # the height of the middle of its torso
        ("widest_gaze", "f4"),
    ]
)


@dataclass(frozen=True, eq=False)
class Rig:
    body: Body
    repertoire: Repertoire
    wades: float

    @cached_property
    def legs(self) -> range:
        """Those of the four that it has."""
        return range(2 if self.body.is_biped else 0, 4)

    @cached_property
    def leg(self) -> float:
        """The height of its shoulders and hips."""
        return float(self.body.joints[LEG_BONES[self.legs, 0], 1].mean())

    @cached_property
    def homes(self) -> list[complex]:
        """Where each of its feet stands at rest, as `ahead + right * 1j`."""
        return [
            complex(ahead, right) for right, _, ahead in self.body.joints[LEG_BONES[self.legs, 2]].tolist()
        ]

    @cached_property
    def gaits(self) -> tuple[Gait, ...]:
        """Its repertoire's, and then those of its acts."""
        acts = self.repertoire.acts.values()
        return *self.repertoire.gaits, *dict.fromkeys(move.gait for move in acts if move.gait)

    @cached_property
    def measures(self) -> Rows:
        """One row. A bird is given its hind legs again as forelegs, which move nothing."""
        joints, tips = self.body.joints.copy(), self.body.tips.copy()
        if self.body.is_biped:
            joints[LEG_BONES[:2]], tips[LEG_BONES[:2]] = joints[LEG_BONES[2:]], tips[LEG_BONES[2:]]
        sections = np.diff(joints[LEG_BONES, 2] + 1j * joints[LEG_BONES, 1])
        folds = np.sign((sections[:, 0] / sections[:, 1]).imag)
        toes = (tips - joints)[LEG_BONES[:, 2], 2]
        axis = 0.15 * self.body.belly + 0.85 * joints[list(BACK), 1].mean()
        widest = np.radians(self.repertoire.widest_gaze)
        return np.array([(joints, sections, folds, toes, self.leg, axis, widest)], MEASURES)


@cache
def _rig(body: Body, repertoire: Repertoire, wades: float) -> Rig:
    return Rig(body, repertoire, wades)


def rig_of(kind: Kind, form: Form) -> Rig:
    assert kind.bodies
    return _rig(kind.bodies(form), kind.repertoire, kind.wades)

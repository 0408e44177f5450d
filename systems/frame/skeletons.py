"""Pose the bones of each solid animal. Reads Camera, Kind, Moment and Nearby; writes Skeletons."""

import esper
import numpy as np

from components.frame import Camera, Moment, Nearby
from components.scenery import Kind
from components.skeletons import Skeletons
from components.values.body import Bone
from components.values.lens import SMALLEST
from components.values.spaces import Ints
from components.world import the
from systems.common.activities import activities_of

REACH = 8  # heights from its foot, beyond which neither it nor its shadow shows


def in_view(nearby: Nearby, camera: Camera) -> Ints:
    (rows,) = nearby.things["has_body"].nonzero()
    feet, heights = nearby.feet[rows], nearby.things["height"][rows]
    reaches = REACH * (heights + nearby.things["lift"][rows])
    seen: Ints = rows[(camera.focal * heights >= SMALLEST * feet.real) & camera.spans(feet, reaches)]
    return seen


class PoseSkeletons(esper.Processor):
    def process(self) -> None:
        nearby, camera, posed = the(Nearby), the(Camera), the(Skeletons)
        posed.rows = in_view(nearby, camera)
        things = nearby.things.take(posed.rows)
        posed.entities, posed.activities = things["entity"].tolist(), activities_of(things, the(Moment).lag)
        kinds = (esper.component_for_entity(entity, Kind) for entity in posed.entities)
        posed.bodies = [kind.bodies(each.form) for kind, each in zip(kinds, posed.activities, strict=True)]
        turns = np.array([each.heading for each in posed.activities]) - camera.heading
        bones = posed.bones = np.zeros((len(things), len(Bone), 3, 4), np.float32)
        size = things["height"][:, None]
        bones[..., 0, 0] = bones[..., 2, 2] = size * np.cos(turns)[:, None]
        bones[..., 0, 2], bones[..., 1, 1] = size * np.sin(turns)[:, None], size
        bones[..., 2, 0], bones[..., 1, 3] = -bones[..., 0, 2], things["lift"][:, None]

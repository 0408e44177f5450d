"""Give each picture of an animal its pose.

Reads Bike, Camera, Clock, Kind and Roaming; writes Nearby.
"""

import esper
import numpy as np

from components.animals import ORDINARY, Roaming
from components.frame import Camera, Nearby
from components.ride import Bike, Clock
from components.scenery import Kind
from components.world import the
from systems.common.animals import busy_pose, idle_pose
from systems.common.riders import of_followed

LENGTH = 8  # in heights; no animal reaches further from its foot
SMALLEST = 11  # pixels tall; below this, one idle pose looks like another


def pose_idlers(nearby: Nearby, camera: Camera, step: int) -> None:
    things = nearby.things
    is_standing = things["mesh"] == things["standing_mesh"]  # a program may have posed the others
    (rows,) = (is_standing & (things["has_body"] == 0)).nonzero()
    feet, heights = nearby.feet[rows], things["height"][rows]
    rows = rows[(camera.focal * heights > SMALLEST * feet.real) & camera.spans(feet, heights)]
    if len(rows):
        bike, idlers = of_followed(Bike).place, things.take(rows)[["entity", "place", "mesh"]].tolist()
        things["mesh"][rows] = [
            mesh + idle_pose(each, abs(place - bike), step) for each, place, mesh in idlers
        ]


def pose_roamers(nearby: Nearby, camera: Camera, step: int, roaming: dict[int, Roaming]) -> None:
    things, awake = nearby.things, np.fromiter(roaming, np.intp)  # in order, as every query is
    (rows,) = (awake.take(awake.searchsorted(things["entity"]), mode="clip") == things["entity"]).nonzero()
    rows = rows[things["has_body"][rows] == 0]
    rows = rows[camera.spans(nearby.feet[rows], LENGTH * things["height"][rows])]
    meshes, mirrored = [], []
    for entity, standing, shown in things.take(rows)[["entity", "standing_mesh", "mesh"]].tolist():
        state, kind = roaming[entity], esper.component_for_entity(entity, Kind)
        pose = busy_pose(state, kind.species or ORDINARY, step) if standing >= 0 else None
        meshes.append(shown if pose is None else standing + pose)
        mirrored.append(state.mirrored and kind.mirrors)
    things["mesh"][rows], things["mirrored"][rows] = meshes, mirrored


class PoseAnimals(esper.Processor):
    def process(self) -> None:
        nearby, camera, step = the(Nearby), the(Camera), the(Clock).step
        pose_idlers(nearby, camera, step)
        if roaming := dict(esper.get_component(Roaming)):
            pose_roamers(nearby, camera, step, roaming)

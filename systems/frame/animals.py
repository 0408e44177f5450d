"""Give each picture of an animal its pose.

Reads Bike, Camera, Clock, Conduct, Kind, Roaming and SideOn; writes Nearby.
"""

import esper
import numpy as np

from components.animals import PLAIN_HABITS, Conduct, Doing
from components.frame import Camera, Nearby
from components.ride import Bike, Clock
from components.roaming import Roaming
from components.scenery import Kind
from components.wildlife import SideOn
from components.world import the
from systems.common.animals import busy_with, idle_pose, pose_of
from systems.common.riders import of_followed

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


def roamers(step: int) -> dict[int, tuple[int | None, bool]]:
    """By entity: its pose, unless it idles, and whether it is mirrored."""
    found: dict[int, tuple[int | None, bool]] = {}
    for entity, state in esper.get_component(Roaming):
        doing = busy_with(state)
        pose = pose_of(doing, step - state.since, state.strides) if doing else None
        found[entity] = pose, state.mirrored
    for entity, (side_on, conduct) in esper.get_components(SideOn, Conduct):
        is_looking = conduct.attention > 0.5 and conduct.doing in PLAIN_HABITS.pastimes
        doing = Doing.LOOKING if is_looking else conduct.doing
        found[entity] = pose_of(doing, step - conduct.since, side_on.strides), side_on.mirrored
    return found


def pose_roamers(nearby: Nearby, roaming: dict[int, tuple[int | None, bool]]) -> None:
    things = nearby.things
    (rows,) = (np.isin(things["entity"], list(roaming)) & (things["has_body"] == 0)).nonzero()
    meshes, mirrored = [], []
    for entity, standing, shown in things.take(rows)[["entity", "standing_mesh", "mesh"]].tolist():
        pose, is_mirrored = roaming[entity]
        meshes.append(shown if pose is None or standing < 0 else standing + pose)
        mirrored.append(is_mirrored and esper.component_for_entity(entity, Kind).mirrors)
    things["mesh"][rows], things["mirrored"][rows] = meshes, mirrored


class PoseAnimals(esper.Processor):
    def process(self) -> None:
        nearby, step = the(Nearby), the(Clock).step
        pose_idlers(nearby, the(Camera), step)
        if roaming := roamers(step):
            pose_roamers(nearby, roaming)

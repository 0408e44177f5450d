"""Give each animal its pose. Reads Bike, Camera, Clock, Kind and Roaming; writes Nearby."""

import esper
import numpy as np

from components.animals import ORDINARY, Roaming
from components.frame import Camera, Nearby
from components.ride import Bike, Clock
from components.scenery import Kind
from components.world import the
from systems.common.animals import busy_pose, idle_poses

SMALLEST = 11  # pixels tall; below this, one idle pose looks like another


class PoseAnimals(esper.Processor):
    def process(self) -> None:
        nearby, step = the(Nearby), the(Clock).step
        things = nearby.things
        (rows,) = (things["mesh"] == things["standing_mesh"]).nonzero()  # a program may have posed the others
        if len(rows):
            feet, heights, camera = nearby.feet[rows], things["height"][rows], the(Camera)
            rows = rows[(camera.focal * heights > SMALLEST * feet.real) & camera.spans(feet, heights)]
        if len(rows):
            gaps = np.abs(things["place"][rows] - the(Bike).place)
            things["mesh"][rows] += idle_poses(things["entity"][rows], gaps, step)
        if not (roaming := esper.get_component(Roaming)):
            return
        states = dict(roaming)
        (rows,) = np.isin(things["entity"], list(states)).nonzero()
        for row, entity, standing in zip(
            rows.tolist(),
            things["entity"][rows].tolist(),
            things["standing_mesh"][rows].tolist(),
            strict=True,
        ):
            state, kind = states[entity], esper.component_for_entity(entity, Kind)
            things["mirrored"][row] = state.mirrored and kind.mirrors
            if standing >= 0 and (pose := busy_pose(state, kind.species or ORDINARY, step)) is not None:
                things["mesh"][row] = standing + pose

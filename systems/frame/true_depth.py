"""On hills, things are pulled forward in the depth test. Let none be pulled through a solid animal.

Reads SceneryIndex and Sightings; writes Renderings.
"""

import esper
import numpy as np

from components.frame import Renderings, Sightings
from components.world import the
from systems.common.scenery_index import SceneryIndex

SMALLEST = 8.0  # pixels; what is just behind an animal that is less tall may as well be just in front


class KeepBehindBodies(esper.Processor):
    def process(self) -> None:
        sightings, renderings = the(Sightings), the(Renderings)
        things, bodies = renderings.instances, renderings.bodies
        if not (len(bodies) and things.rows["depth_bias"].any()):
            return
        is_large = sightings.pixels[bodies.owners] > SMALLEST
        feet, reaches = bodies.rows["foot"][is_large], bodies.radii[is_large]
        radii = the(SceneryIndex).mesh_table.radii_of(sightings.things)[things.owners]
        biases = things.rows["depth_bias"]
        (near,) = (things.rows["foot"].real - radii - biases < (feet.real + reaches).max(initial=0)).nonzero()
        gaps = (np.abs(things.rows["foot"][near, None] - feet) - reaches).min(axis=1, initial=np.inf)
        biases[near] = np.minimum(biases[near], np.maximum(gaps - radii[near], 0))

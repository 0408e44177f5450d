"""Say where each sighting stands, how it is lit, and which of its shapes it shows.

Reads Camera, Land, SceneryIndex and Sightings; writes Renderings.
"""

import cmath

import esper
import numpy as np

from components.frame import Camera, Renderings, Sightings
from components.values.instances import INSTANCE, OF_MESH, OF_THING, Instances
from components.values.spaces import Ints, Rows
from components.world import the
from systems.common.detail import dissolved, drawn, variants
from systems.common.landforms import landform
from systems.common.scenery_index import SceneryIndex


def instances_of(things: Rows, entries: Rows, sightings: Sightings, rows: Ints) -> Rows:
    """With all that is merely copied."""
    instances = np.empty(len(rows), INSTANCE)
    for name in OF_THING:
        instances[name] = things[name]
    for name in OF_MESH:
        instances[name] = entries[name]
    instances["light"], instances["glow"] = sightings.light.take(rows, axis=0), sightings.glow[rows]
    instances["haze"] = sightings.haze[rows]
    return instances


class RenderThings(esper.Processor):
    def process(self) -> None:
        sightings, camera, land = the(Sightings), the(Camera), landform()
        table, seen = the(SceneryIndex).mesh_table, sightings.things
        rows, details, opacities = dissolved(table, seen["mesh"], sightings.pixels)
        if not (is_drawn := drawn(sightings.pixels, camera) & (seen["has_body"] == 0)).all():
            kept = is_drawn[rows]
            rows, details, opacities = rows[kept], details[kept], opacities[kept]
        things, feet, distances = seen.take(rows), sightings.feet[rows], sightings.distances[rows]
        entries, angles = table.entries.take(things["mesh"]), np.arctan2(feet.imag, feet.real)

        instances = instances_of(things, entries, sightings, rows)
        instances["foot"], instances["opacity"] = feet, opacities * sightings.opacity[rows]
        instances["turn"] = np.where(
            entries["fixed"], things["bearing"] - camera.heading, entries["round"] * angles
        )
        instances["slope"] = things["slope"] * cmath.rect(1, -camera.heading)
        instances["rise"] = land.as_drawn(things["ground"] - np.float64(camera.eye[2]), distances)
        instances["hidden"] = land.hidden(distances)
        instances["depth_bias"] = land.depth_bias(table.radii_of(things), distances)
        numbers = variants(things, entries, details, angles + camera.heading)
        the(Renderings).instances = Instances(instances, numbers, rows, table, camera.focal)

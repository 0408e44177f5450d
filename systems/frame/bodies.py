"""Say where each sighted solid animal stands, how it is lit, and in how much detail it is drawn.

Reads Camera, Daylight, Land, Moment, SceneryIndex, Sightings, Skeletons, View and Viewfinder;
writes Renderings.
"""

import cmath
import math

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Moment, Renderings, Sightings, View
from components.skeletons import Skeletons
from components.values.body_instances import BODY_INSTANCE, BodyInstances, BodyLight
from components.values.lens import HORIZON, RESTING_FOCAL
from components.values.mesh_table import DISSOLVES_OVER
from components.values.numbers import clamp, ramp
from components.values.quality import Quality
from components.values.spaces import Floats, Ints, Rows
from components.values.sun import SUN_RADIUS
from components.viewfinder import Viewfinder
from components.world import the
from systems.common.detail import dissolving, drawn
from systems.common.landforms import Hilly, landform
from systems.common.scenery_index import SceneryIndex
from systems.common.sighted_bodies import sighted_bodies

FROM_PIXELS = {Quality.LOW: (160.0, 42.0), Quality.HIGH: (70.0, 20.0)}
"""An animal's sizes on the screen, at which the near and the middle detail begin."""
PHOTOGRAPHED = 100.0, 42.0  # the same at low quality, through the camera, whose subject has to be finest
USUAL_RADIUS = 0.62  # in heights; a size is a height, but less for what is tall and thin
ROOM, COARSEST = 14.0, 1.5  # a crowd of more than this puts those sizes up, by so many times at the most
OVER_FINER = 0.08  # heights by which the coarser of two is pulled forward, so that it covers the other
CLEAR_OF_LAND = 0.002  # the share of its distance by which any is, so that far ground does not hide its feet
NOON, GOLDEN = np.array(((0.34, 0.31, 0.22), (0.54, 0.36, 0.15)))  # any more would burn out a coat
GOLDEN_BELOW, HIGH_ABOVE = 70.0, 260.0  # of the sun, in pixels at the resting lens
LAMP_DROP = 0.4  # metres below a rider's eyes


def body_light(daylight: Daylight, camera: Camera, lamp: complex) -> BodyLight:
    altitude = math.atan(max(daylight.sun_height, 0) / RESTING_FOCAL)
    level = cmath.rect(math.cos(altitude), daylight.sun_bearing - camera.heading)
    risen = clamp(0.5 + daylight.sun_height / SUN_RADIUS) * daylight.sunshine
    low = clamp((HIGH_ABOVE - daylight.sun_height) / (HIGH_ABOVE - GOLDEN_BELOW))
    red, green, blue = (risen * (NOON + low * (GOLDEN - NOON))).tolist()
    lamp = (lamp - camera.place) * cmath.rect(1, -camera.heading)
    sun = level.imag, math.sin(altitude), level.real
    return BodyLight(
        sun, (red, green, blue), risen * low * (1 - daylight.cloud), (lamp.imag, -LAMP_DROP, lamp.real)
    )


def detail_starts(sizes: Floats, slopes: Floats, camera: Camera) -> Floats:
    """FROM_PIXELS, but for a crowd in software, unless it is being photographed.

    A large animal counts for up to four. One counts for less toward the side, so that nothing pops.
    """
    quality = the(View).quality
    starts: Floats = np.array(FROM_PIXELS[quality])[:, None]
    if quality is Quality.HIGH:
        return starts
    if the(Viewfinder).aim:
        return np.array(PHOTOGRAPHED)[:, None]
    inside = ramp(np.abs(slopes) * camera.focal, camera.half_width, 0.8 * camera.half_width)
    crowd = float(np.minimum(sizes / starts[-1], 2) ** 2 @ inside)
    return starts * clamp(math.sqrt(crowd / ROOM), 1, COARSEST)


def floors(things: Rows, distances: Floats) -> Floats:
    """The height at which each is cut off. Hills hide what is under them, but flat ground is only painted."""
    land = landform()
    if isinstance(land, Hilly):
        return np.where(things["in_water"], 0, -HORIZON)
    return np.maximum(land.hidden(distances), 0)


def instances_of(sightings: Sightings, rows: Ints, camera: Camera) -> Rows:
    things, distances = sightings.things.take(rows), sightings.distances[rows]
    instances = np.empty(len(rows), BODY_INSTANCE)
    instances["foot"], instances["floor"] = sightings.feet[rows], floors(things, distances)
    instances["rise"] = landform().as_drawn(things["ground"] - np.float64(camera.eye[2]), distances)
    instances["depth_bias"] = CLEAR_OF_LAND * distances
    for name in ("light", "opacity", "haze", "sunshine", "beam"):
        instances[name] = getattr(sightings, name)[rows]
    return instances


class RenderBodies(esper.Processor):
    def process(self) -> None:
        sightings, skeletons, camera = the(Sightings), the(Skeletons), the(Camera)
        meshes = the(SceneryIndex).mesh_table
        table, (rows, numbers) = meshes.bodies, sighted_bodies()
        if not len(rows):
            the(Renderings).bodies = BodyInstances(table=table)
            return
        is_drawn = drawn(sightings.pixels, camera)[rows]
        rows, numbers = rows[is_drawn], numbers[is_drawn]
        radii = meshes.entries["radius"][sightings.things["mesh"][rows]]
        sizes = sightings.pixels[rows] * np.sqrt(radii / USUAL_RADIUS)
        starts = detail_starts(sizes, (sightings.feet.imag / sightings.depths)[rows], camera)
        copies, details, opacities = dissolving(sizes - starts, DISSOLVES_OVER * starts)
        once, rows, numbers = len(rows), rows[copies], numbers[copies]
        instances = instances_of(sightings, rows, camera)
        instances["bones"] = skeletons.bones[numbers]
        instances["opacity"] *= opacities
        instances["depth_bias"][once:] += OVER_FINER * sightings.things["height"][rows[once:]]
        variants = table.variants(skeletons.bodies)[numbers] + details
        light = body_light(the(Daylight), camera, the(Moment).place)
        the(Renderings).bodies = BodyInstances(instances, variants, rows, table, camera.focal, light)

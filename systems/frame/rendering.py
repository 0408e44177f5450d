"""Turn each sighting into triangles on the screen.

Reads Camera, Land, SceneryIndex and Sightings; writes Renderings.
"""

import cmath
import math
from itertools import pairwise

import esper
import numpy as np

from components.frame import Camera, Renderings, Sightings
from components.index import SceneryIndex
from components.level import Land
from components.values import mesh
from components.values.lens import HORIZON, NEAR_PLANE, cut_to_view, drop, hidden, project
from components.values.mesh_table import MeshTable
from components.values.numbers import ramp
from components.values.spaces import (
    ALPHA,
    CLEARANCE,
    FORWARD,
    HAZE,
    PAGE,
    RGB,
    RGBA,
    RIGHT,
    SPREAD_RIGHT,
    SPREAD_UP,
    THING_COLUMNS,
    UP,
    Floats,
    Floats32,
    Ints,
    RiderTriangles,
    Rows,
    U,
    V,
)
from components.values.terrain import sunk
from components.world import the

ON_GROUND = 0.3  # metres of lift
RELIEF_REACH = 80.0  # shading fades out by this depth
RELIEF_PIXELS = 30.0, 50.0  # and before a thing is so small that it loses its shaded mesh
# Each channel of these attributes goes to the same channel of the corner.
LIT_CHANNELS, LAMP_CHANNELS = (np.r_[mesh.LIT], np.r_[RGB]), (np.r_[mesh.LAMP], np.r_[RGBA])


def instance_matrices(
    sightings: Sightings, rows: Ints, turns: Floats, pages: Floats32, eye_height: float
) -> Floats32:
    """For each of those rows, the matrix that takes a mesh corner's attributes to a finished corner."""
    feet, distances, opacity = sightings.feet[rows], sightings.distances[rows], sightings.opacity[rows]
    things = sightings.things.take(rows)
    size, lift, length = things["height"], things["lift"], things["length"]
    breadth, depth = size - 2 * size * things["mirrored"], np.where(length, length, size)
    cos, sin = np.cos(turns), np.sin(turns)
    upright, leaning = np.cos(things["tilt"]), np.sin(things["tilt"])
    light = sightings.light.take(rows, axis=0).T * opacity
    paint = light * things["color"].T
    relief = paint * (ramp(feet.real, RELIEF_REACH, 0) * ramp(sightings.pixels[rows], *RELIEF_PIXELS))
    glow = sightings.glow[rows] * opacity

    # The things are the last axis while it is filled, so that each of these is one run of memory.
    mix = np.zeros((mesh.ATTRIBUTES, THING_COLUMNS, len(rows)), np.float32)
    mix[mesh.ONE, RIGHT], mix[mesh.ONE, FORWARD] = feet.imag, feet.real
    mix[mesh.ONE, UP] = lift - eye_height - drop(distances)
    mix[mesh.X, RIGHT], mix[mesh.X, UP] = breadth * cos * upright, -breadth * leaning
    mix[mesh.X, FORWARD] = -breadth * sin
    mix[mesh.Y, RIGHT], mix[mesh.Y, UP] = size * leaning, size * upright
    mix[mesh.Z, RIGHT], mix[mesh.Z, FORWARD] = depth * sin, depth * cos
    mix[mesh.ROD_X, SPREAD_RIGHT], mix[mesh.ROD_Y, SPREAD_UP] = breadth, size
    mix[mesh.ONE, CLEARANCE] = np.where(distances > HORIZON, lift - hidden(distances), HORIZON)
    mix[mesh.Y, CLEARANCE] = size

    mix[LIT_CHANNELS], mix[LAMP_CHANNELS] = light, glow
    mix[mesh.PAINT, RGB], mix[mesh.RELIEF, RGB] = paint, relief
    mix[mesh.COVER, ALPHA], mix[mesh.COVER, HAZE] = opacity, sightings.haze[rows]
    mix[mesh.PICTURE_U, U] = mix[mesh.PICTURE_V, V] = 1
    mix[mesh.ONE, PAGE] = pages
    return np.ascontiguousarray(mix.transpose(2, 0, 1))


def stand_on_hills(
    mix: Floats32, things: Rows, distances: Floats, max_shears: Floats32, camera: Camera
) -> None:
    """Put each foot on its ground, and skew what has a wide one, so that neither end floats or is buried."""
    rises = sunk(things["ground"] - (camera.elevation + camera.height), distances)
    mix[:, mesh.ONE, UP], mix[:, mesh.ONE, CLEARANCE] = rises + things["lift"], HORIZON
    slopes = things["slope"] * cmath.rect(1, -camera.heading)
    slopes *= np.minimum(max_shears / (np.abs(slopes) + 1e-6), 1) * (things["lift"] < ON_GROUND)
    for axis in (mesh.X, mesh.Z):
        mix[:, axis, UP] += slopes.imag * mix[:, axis, RIGHT] + slopes.real * mix[:, axis, FORWARD]


def depth_leeway(radii: Floats32, distances: Floats) -> Floats:
    """Metres that the depth test takes off each thing, or the slope that it stands on would hide its feet."""
    return 0.3 + 0.7 * np.minimum(radii, 4) + 0.006 * distances


def variants(things: Rows, entries: Rows, pixels: Floats, directions: Floats) -> Ints:
    """One number for each thing's mesh, level of detail and view, from the bearing that it is seen on."""
    coarser = (pixels[:, None] < entries["from_pixels"]).view(np.uint8)
    aspect = (directions - things["bearing"]) * (entries["views"] / math.tau)
    views = np.floor(np.where(things["mirrored"], -aspect, aspect)).astype(np.intp) % entries["views"]
    numbers: Ints = (things["mesh"] * mesh.MAX_DETAILS + sum(coarser.T)) * mesh.MAX_VIEWS + views
    return numbers


def triangles_of(variant: int, mesh_table: MeshTable) -> Floats32:
    rest, view = divmod(variant, mesh.MAX_VIEWS)
    number, detail = divmod(rest, mesh.MAX_DETAILS)
    views = mesh_table.meshes[number].details[detail].views
    return views[view % len(views)]


def expand(numbers: Ints, mix: Floats32, mesh_table: MeshTable) -> tuple[RiderTriangles, Ints]:
    """Every thing's triangles, by one product for each run of a variant, and how many each thing has."""
    (changes,) = (numbers[1:] != numbers[:-1]).nonzero()
    starts = [0, *(changes + 1).tolist()] if len(numbers) else []
    runs = [end - start for start, end in pairwise([*starts, len(numbers)])]
    shapes = [triangles_of(number, mesh_table) for number in numbers.take(starts).tolist()]
    counts = np.array([len(shape) for shape in shapes], np.intp).repeat(runs)
    corners = np.empty((3 * counts.sum(), THING_COLUMNS), np.float32)
    filled = 0
    for start, run, shape in zip(starts, runs, shapes, strict=True):
        into = corners[filled : (filled := filled + 3 * run * len(shape))]
        np.matmul(
            shape.reshape(-1, mesh.ATTRIBUTES),
            mix[start : start + run],
            into.reshape(run, -1, THING_COLUMNS),
        )
    return RiderTriangles(corners.reshape(-1, 3, THING_COLUMNS)), counts


class RenderThings(esper.Processor):
    def process(self) -> None:
        sightings, camera, renderings = the(Sightings), the(Camera), the(Renderings)
        mesh_table, things, feet = the(SceneryIndex).mesh_table, sightings.things, sightings.feet
        entries = mesh_table.entries.take(things["mesh"])
        angles = np.arctan2(feet.imag, feet.real)
        numbers = variants(things, entries, sightings.pixels, angles + camera.heading)
        radii = entries["radius"] * np.maximum(things["height"], things["length"])
        (rows,) = camera.spans(feet, radii).nonzero()
        rows = rows[numbers[rows].argsort(kind="stable")]

        turns = np.where(entries["fixed"], things["bearing"] - camera.heading, entries["round"] * angles)
        mix = instance_matrices(sightings, rows, turns[rows], entries["page"][rows], camera.height)
        is_hilly = the(Land).is_hilly
        if is_hilly:
            stand_on_hills(
                mix, things.take(rows), sightings.distances[rows], entries["max_shear"][rows], camera
            )
        triangles, counts = expand(numbers[rows], mix, mesh_table)
        ahead, sources = cut_to_view(triangles, triangles[..., CLEARANCE])
        renderings.triangles, renderings.owners = project(ahead, camera.focal), rows.repeat(counts)[sources]
        if is_hilly:
            depths, leeway = renderings.triangles[..., FORWARD], depth_leeway(radii, sightings.distances)
            np.maximum(depths - leeway.astype(np.float32)[renderings.owners, None], NEAR_PLANE, out=depths)

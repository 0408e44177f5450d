"""Turn each sighting into triangles on the screen.

Reads Camera, Land, SceneryIndex and Sightings; writes Renderings.
"""

import cmath
import math
from itertools import pairwise

import esper
import numpy as np

from components.frame import MAX_DRAWN, Camera, Renderings, Sightings
from components.index import SceneryIndex
from components.level import Land
from components.values import mesh
from components.values.clip import cut_indexed
from components.values.indexed import IndexedTriangles
from components.values.lens import HORIZON, NEAR_PLANE, drop, hidden, project
from components.values.numbers import ramp, ranges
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
    Rows,
    TrianglesAhead,
    U,
    V,
)
from components.values.terrain import sunk
from components.values.variants import Variants
from components.world import the

MAX_OVERDRAW = 300  # times that the things' boxes may cover the picture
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
    mix[:, mesh.ONE, UP], mix[:, mesh.Y, CLEARANCE] = rises + things["lift"], 0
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


def within_limits(rows: Ints, pixels: Floats, camera: Camera) -> Ints:
    """The largest of those rows, as many as a frame draws."""
    rows = rows[(-pixels[rows]).argsort(kind="stable")[:MAX_DRAWN]]
    screens = np.minimum(pixels[rows] ** 2 / (4 * camera.half_width * camera.half_height), 1)
    return rows[screens.cumsum() <= MAX_OVERDRAW]


def expand(numbers: Ints, mix: Floats32, known: Variants) -> tuple[IndexedTriangles, Ints]:
    """Every thing's triangles, by one product for each run of a variant, and how many each thing has."""
    starts = [0, *((numbers[1:] != numbers[:-1]).nonzero()[0] + 1).tolist()]
    runs = [end - start for start, end in pairwise([*starts, len(numbers)])]
    shapes = [known[number] for number in numbers.take(starts).tolist()]
    sizes = np.array([(len(shape), first, count) for shape, first, count in shapes]).repeat(runs, axis=0)
    vertex_counts, firsts, counts = sizes.T
    ends = vertex_counts.cumsum()
    vertices, filled = np.empty((ends[-1], THING_COLUMNS), np.float32), 0
    for start, run, (shape, _, _) in zip(starts, runs, shapes, strict=True):
        into = vertices[filled : (filled := filled + run * len(shape))]
        np.matmul(shape, mix[start : start + run], into.reshape(run, -1, THING_COLUMNS))
    corners = known.corners.take(ranges(firsts, counts), axis=0)
    corners += (ends - vertex_counts).repeat(3 * counts).reshape(-1, 3)
    return IndexedTriangles(vertices, corners), counts


class RenderThings(esper.Processor):
    def process(self) -> None:
        sightings, camera, renderings = the(Sightings), the(Camera), the(Renderings)
        mesh_table, things, feet = the(SceneryIndex).mesh_table, sightings.things, sightings.feet
        entries = mesh_table.entries.take(things["mesh"])
        radii = entries["radius"] * np.maximum(things["height"], things["length"])
        (rows,) = camera.spans(feet, radii).nonzero()
        if len(rows) > MAX_OVERDRAW:
            rows = within_limits(rows, sightings.pixels, camera)
        if not len(rows):
            renderings.indexed, renderings.owners = IndexedTriangles(), rows
            return
        angles = np.arctan2(feet.imag, feet.real)
        numbers = variants(things, entries, sightings.pixels, angles + camera.heading)
        rows = rows[numbers[rows].argsort(kind="stable")]

        turns = np.where(entries["fixed"], things["bearing"] - camera.heading, entries["round"] * angles)
        mix = instance_matrices(sightings, rows, turns[rows], entries["page"][rows], camera.height)
        if is_hilly := the(Land).is_hilly:
            distances = sightings.distances[rows]
            stand_on_hills(mix, things.take(rows), distances, entries["max_shear"][rows], camera)
            # With no horizon to cut at, that column carries the leeway through the cut.
            mix[:, mesh.ONE, CLEARANCE] = depth_leeway(radii[rows], distances)
        whole, counts = expand(numbers[rows], mix, mesh_table.variants)
        margins = whole.vertices[:, FORWARD] - np.float32(NEAR_PLANE)
        if not is_hilly:
            np.minimum(margins, whole.vertices[:, CLEARANCE], out=margins)
        ahead, sources = cut_indexed(whole, margins)
        depths = ahead.vertices[:, FORWARD]
        np.maximum(depths, NEAR_PLANE, out=depths)  # of the vertices that were cut off
        project(TrianglesAhead(ahead.vertices), camera.focal)
        if is_hilly:
            np.maximum(depths - ahead.vertices[:, CLEARANCE], NEAR_PLANE, out=depths)
        renderings.indexed, renderings.owners = ahead, rows.repeat(counts)[sources]

"""Turn each sighting into triangles on the screen. Reads Sightings and Camera; writes Renderings."""

import math
from itertools import pairwise

import esper
import numpy as np

from components.frame import Camera, Renderings, Sightings
from components.index import SceneryIndex
from components.values import mesh
from components.values.lens import EYE_HEIGHT, HORIZON, cut_to_view, drop, hidden, project
from components.values.library import Library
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
    Floats32,
    Ints,
    RiderTriangles,
    Rows,
    U,
    V,
)
from components.world import the

RELIEF_REACH = 80.0  # shading fades out by this depth
RELIEF_PIXELS = 30.0, 50.0  # and before a thing is so small that it loses its shaded mesh
DIAGONAL = np.arange(3)


def mixers(sightings: Sightings, rows: Ints, entries: Rows, heading: float) -> Floats32:
    """For each thing, the matrix that takes a mesh corner's ingredients to a finished corner."""
    things, feet, distances = sightings.things.take(rows), sightings.feet[rows], sightings.distances[rows]
    size = things["height"]
    breadth = np.where(things["mirrored"], -size, size)
    depth = np.where(things["length"], things["length"], size)
    turn = np.where(entries["fixed"], things["bearing"] - heading, entries["round"] * np.angle(feet))
    cos, sin, tilt = np.cos(turn), np.sin(turn), things["tilt"]

    mix = np.zeros((len(rows), mesh.INGREDIENTS, THING_COLUMNS), np.float32)
    mix[:, mesh.ONE, RIGHT], mix[:, mesh.ONE, FORWARD] = feet.imag, feet.real
    mix[:, mesh.ONE, UP] = things["lift"] - EYE_HEIGHT - drop(distances)
    mix[:, mesh.X, RIGHT], mix[:, mesh.X, FORWARD] = breadth * cos * np.cos(tilt), -breadth * sin
    mix[:, mesh.Z, RIGHT], mix[:, mesh.Z, FORWARD] = depth * sin, depth * cos
    mix[:, mesh.Y, UP], mix[:, mesh.Y, RIGHT] = size * np.cos(tilt), size * np.sin(tilt)
    mix[:, mesh.X, UP] = -breadth * np.sin(tilt)
    mix[:, mesh.ROD_X, SPREAD_RIGHT], mix[:, mesh.ROD_Y, SPREAD_UP] = breadth, size
    mix[:, mesh.ONE, CLEARANCE] = np.where(distances > HORIZON, things["lift"] - hidden(distances), HORIZON)
    mix[:, mesh.Y, CLEARANCE] = size

    opacity = sightings.opacity[rows]
    light = sightings.light[rows] * opacity[:, None]
    relief = ramp(feet.real, RELIEF_REACH, 0) * ramp(sightings.pixels[rows], *RELIEF_PIXELS)
    mix[:, mesh.LIT.start + DIAGONAL, RGB.start + DIAGONAL] = light
    mix[:, mesh.PAINT, RGB] = paint = light * things["color"]
    mix[:, mesh.RELIEF, RGB] = paint * relief[:, None]
    mix[:, mesh.LAMP, RGBA] = (sightings.glow[rows] * opacity)[:, None, None] * np.eye(4)
    mix[:, mesh.COVER, ALPHA] = opacity
    mix[:, mesh.COVER, HAZE] = sightings.haze[rows]
    mix[:, mesh.PICTURE_U, U] = mix[:, mesh.PICTURE_V, V] = 1
    mix[:, mesh.ONE, PAGE] = entries["page"]
    return mix


def variants(sightings: Sightings, library: Library, heading: float) -> Ints:
    """One number for each thing's mesh, level of detail and view."""
    meshes = sightings.things["mesh"]
    entries = library.entries.take(meshes)
    details = (sightings.pixels[:, None] < entries["from_pixels"]).sum(axis=1)
    aspect = (np.angle(sightings.feet) + heading - sightings.things["bearing"]) / math.tau
    aspect = np.where(sightings.things["mirrored"], -aspect, aspect)
    views = np.floor(aspect * entries["views"]).astype(np.intp) % entries["views"]
    numbers: Ints = (meshes * mesh.MOST_DETAILS + details) * mesh.MOST_VIEWS + views
    return numbers


def triangles_of(variant: int, library: Library) -> Floats32:
    rest, view = divmod(variant, mesh.MOST_VIEWS)
    number, detail = divmod(rest, mesh.MOST_DETAILS)
    views = library.meshes[number].details[detail].views
    return views[view % len(views)]


class RenderThings(esper.Processor):
    def process(self) -> None:
        sightings, camera, renderings = the(Sightings), the(Camera), the(Renderings)
        library, things = the(SceneryIndex).library, sightings.things
        radii = library.entries["radius"][things["mesh"]] * np.maximum(things["height"], things["length"])
        rows = np.flatnonzero(camera.spans(sightings.feet, radii))
        numbers = variants(sightings, library, camera.heading)[rows]
        order = numbers.argsort(kind="stable")
        rows, numbers = rows[order], numbers[order]
        mix = mixers(sightings, rows, library.entries.take(things["mesh"][rows]), camera.heading)

        edges = (
            [0, *(np.flatnonzero(numbers[1:] != numbers[:-1]) + 1).tolist(), len(rows)] if len(rows) else []
        )
        groups = [(start, end, triangles_of(int(numbers[start]), library)) for start, end in pairwise(edges)]
        counts = np.repeat([len(shape) for *_, shape in groups], [end - start for start, end, _ in groups])
        triangles = np.empty((int(counts.sum()), 3, THING_COLUMNS), np.float32)
        filled = 0
        for start, end, shape in groups:
            into = triangles[filled : (filled := filled + (end - start) * len(shape))]
            np.matmul(
                shape.reshape(-1, mesh.INGREDIENTS),
                mix[start:end],
                into.reshape(end - start, -1, THING_COLUMNS),
            )

        ahead, sources = cut_to_view(RiderTriangles(triangles), triangles[..., CLEARANCE])
        renderings.triangles = project(ahead, camera.focal)
        renderings.owners = np.repeat(rows, counts.astype(np.intp))[sources]

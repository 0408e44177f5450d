"""The things of a frame, a row each. Their vertices are made from those rows, by things.vert."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from components.values import mesh
from components.values.clip import cut_indexed
from components.values.indexed import IndexedTriangles
from components.values.lens import NEAR_PLANE, RESTING_FOCAL, project
from components.values.mesh_table import MeshTable
from components.values.numbers import ramp
from components.values.spaces import (
    ALPHA,
    CLEARANCE,
    DEPTH_BIAS,
    FORWARD,
    HAZE,
    PAGE,
    RGB,
    RGBA,
    RIGHT,
    SPREAD_RIGHT,
    SPREAD_UP,
    THING_COLUMNS,
    Floats32,
    Ints,
    Rows,
    ScreenTriangles,
    TrianglesAhead,
    U,
    V,
)

NO_OWNER = -1  # for what is only drawn, such as dust: it cannot be picked, and is in no photograph's way
ON_GROUND = 0.3  # metres of lift
RELIEF_REACH = 80.0  # shading fades out by this depth
RELIEF_FROM, RELIEF_BY = 30.0, 50.0  # pixels; and before a thing is so small that it loses its shaded mesh

# A shader reads four floats at a time, which is one line here.
# fmt: off
INSTANCE = np.dtype([
    ("foot", "c8"), ("rise", "f4"), ("lift", "f4"),
    ("height", "f4"), ("length", "f4"), ("mirrored", "f4"), ("tilt", "f4"),
    ("slope", "c8"), ("turn", "f4"), ("max_shear", "f4"),
    ("light", "f4", 3), ("opacity", "f4"),
    ("color", "f4", 3), ("glow", "f4"),
    ("haze", "f4"), ("hidden", "f4"), ("depth_bias", "f4"), ("page", "f4"),
])
# fmt: on
"""Most are as a thing's row, its mesh's entry or its sighting has them. Of the others:

`foot`, `slope`, `turn`: as the camera sees them.
`rise`: metres that its ground is above the eye.
`hidden`: metres of it that the horizon hides.
`depth_bias`: metres that are taken off its depth, for the depth test.
"""
OF_THING = ["lift", "height", "length", "mirrored", "tilt", "color"]
OF_MESH = ["max_shear", "page"]


def placed(points: Floats32, rows: Rows) -> Floats32:
    """From a point of each row's mesh to metres RIGHT, UP and FORWARD of the eye."""
    size, length, tilt = rows["height"], rows["length"], rows["tilt"]
    x, y = points[:, mesh.X] * np.where(rows["mirrored"], -size, size), points[:, mesh.Y] * size
    z = points[:, mesh.Z] * np.where(length, length, size)
    cos, sin = np.cos(rows["turn"]), np.sin(rows["turn"])
    right, forward = x * cos * np.cos(tilt) + z * sin, z * cos - x * sin
    # What has a wide foot is fitted to its slope, so that neither end floats or is buried.
    slope = rows["slope"] * np.minimum(rows["max_shear"] / (np.abs(rows["slope"]) + 1e-6), 1)
    up = (slope.imag * right + slope.real * forward) * (rows["lift"] < ON_GROUND)
    up += rows["rise"] + rows["lift"] + y * np.cos(tilt) - x * np.sin(tilt)
    return np.column_stack((rows["foot"].imag + right + y * np.sin(tilt), up, rows["foot"].real + forward))


def _vertices(shapes: Floats32, rows: Rows, focal: float) -> Floats32:
    """From each vertex's mesh attributes, and its thing's row."""
    size, depth, y = rows["height"], rows["foot"].real, shapes[:, mesh.Y]
    vertices = np.zeros((len(shapes), THING_COLUMNS), np.float32)
    vertices[:, RIGHT : FORWARD + 1] = placed(shapes, rows)
    vertices[:, SPREAD_RIGHT] = shapes[:, mesh.ROD_X] * np.where(rows["mirrored"], -size, size)
    vertices[:, SPREAD_UP] = shapes[:, mesh.ROD_Y] * size
    vertices[:, CLEARANCE], vertices[:, DEPTH_BIAS] = (
        rows["lift"] + y * size - rows["hidden"],
        rows["depth_bias"],
    )

    relief = ramp(depth, RELIEF_REACH, 0) * ramp(focal * size / depth, RELIEF_FROM, RELIEF_BY)
    paint = shapes[:, mesh.PAINT] + shapes[:, mesh.RELIEF] * relief
    vertices[:, RGB] = (shapes[:, mesh.LIT] + rows["color"] * paint[:, None]) * rows["light"]
    vertices[:, ALPHA], vertices[:, HAZE] = shapes[:, mesh.COVER], shapes[:, mesh.COVER] * rows["haze"]
    vertices[:, RGBA] += shapes[:, mesh.LAMP] * rows["glow"][:, None]
    vertices[:, RGBA] *= rows["opacity"][:, None]
    vertices[:, U], vertices[:, PAGE] = shapes[:, mesh.PICTURE_U], rows["page"]
    vertices[:, V] = shapes[:, mesh.PICTURE_V]
    return vertices


@dataclass(frozen=True, eq=False)
class Instances:
    rows: Rows = field(default_factory=lambda: np.empty(0, INSTANCE))
    variants: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    """The number of each one's shape, in the table."""
    owners: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    """The row of Sightings that each one shows, or NO_OWNER."""
    table: MeshTable = field(default_factory=MeshTable)
    focal: float = RESTING_FOCAL

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, numbers: Ints) -> "Instances":
        rows, variants, owners = self.rows.take(numbers), self.variants[numbers], self.owners[numbers]
        return Instances(rows, variants, owners, self.table, self.focal)

    def followed_by(self, rows: Rows, variants: Ints, owners: Ints) -> "Instances":
        return Instances(
            np.concatenate((self.rows, rows)),
            np.concatenate((self.variants, variants)),
            np.concatenate((self.owners, owners)),
            self.table,
            self.focal,
        )

    @cached_property
    def on_screen(self) -> tuple[ScreenTriangles, Ints]:
        """The triangles that the shader draws, and the owner of each: for picking, and for judging photos."""
        if (self.owners == NO_OWNER).any():
            return self.take(np.flatnonzero(self.owners != NO_OWNER)).on_screen
        copies = self.table.variants.copies(self.variants)
        vertices = _vertices(
            self.table.variants.vertices[copies.sources], self.rows[copies.owners], self.focal
        )
        margins = np.minimum(vertices[:, FORWARD] - np.float32(NEAR_PLANE), vertices[:, CLEARANCE])
        ahead, sources = cut_indexed(IndexedTriangles(vertices, copies.corners), margins)
        triangles = project(TrianglesAhead(ahead.triangles), self.focal)
        triangles[..., FORWARD] = np.maximum(triangles[..., FORWARD] - triangles[..., DEPTH_BIAS], NEAR_PLANE)
        return triangles, self.owners.repeat(copies.counts)[sources]

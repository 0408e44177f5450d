"""The solid animals of a frame, a row each. bodies.vert skins and lights them as those rows say."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.values.bike_art import Tint
from components.values.body import DETAILS, FAR, Bone, Facets
from components.values.body_table import BodyTable
from components.values.casters import CASTER
from components.values.clip import cut_triangles
from components.values.lens import NEAR_PLANE, RESTING_FOCAL, project
from components.values.spaces import (
    ALPHA,
    FORWARD,
    PAGE,
    RGB,
    RIGHT,
    THING_COLUMNS,
    UP,
    Floats32,
    Ints,
    Mask,
    Rows,
    ScreenTriangles,
    TrianglesAhead,
)

BODY_REACH = 1.1  # heights from its foot; a hippo's head, or a spread wing, goes furthest
COAT_SHOWS = 10.0  # pixels tall
BONES = "bones", "f4", (len(Bone), 3, 4)
"""A matrix for each: from a point at rest to metres RIGHT, UP and FORWARD of the ground under the animal."""

# A shader reads four floats at a time, which is one line here.
# fmt: off
BODY_INSTANCE = np.dtype([
    ("foot", "c8"), ("rise", "f4"), ("floor", "f4"),
    ("light", "f4", 3), ("opacity", "f4"),
    ("haze", "f4"), ("depth_bias", "f4"), ("sunshine", "f4"), ("beam", "f4"),
    BONES,
])
# fmt: on
"""As an INSTANCE or its sighting has them. `floor` is the height above its ground at which it is cut off."""
BODY_CASTER = np.dtype([("caster", CASTER), BONES])


class BodyLight(NamedTuple):
    """Directions and places are RIGHT, UP and FORWARD."""

    sun: tuple[float, float, float] = 0.0, 1.0, 0.0
    """Toward it."""
    sunlight: Tint = 0.0, 0.0, 0.0
    """What a facet gains by facing it."""
    glare: float = 0.0
    """From 0 to 1: how much the sun, being low, rims what it is behind, and leaves the rest dark."""
    lamp: tuple[float, float, float] = 0.0, 0.0, 0.0
    """The headlight, from the eye."""


class BodyCasters(NamedTuple):
    rows: Rows = np.empty(0, BODY_CASTER)
    variants: Ints = np.empty(0, np.intp)
    """Among the BodyTable's `outlines`."""


def skinned(facets: Facets, bones: Floats32) -> Floats32:
    """Its points, moved by those BONES."""
    points = np.concatenate((facets.points, np.ones_like(facets.points[..., :1])), axis=-1)
    first, second = np.einsum("tcbij,tcj->btci", bones[facets.bones], points)
    moved: Floats32 = first + (second - first) * facets.weights[..., None]
    return moved


def posed_triangles(facets: Facets, instance: np.void) -> tuple[Floats32, Ints]:
    """What bodies.vert draws of it, in metres from the eye, and the facet that each is part of."""
    foot, rise = instance["foot"], instance["rise"]
    points = skinned(facets, instance["bones"]) + np.array((foot.imag, rise, foot.real))
    first, second, third = points.transpose(1, 0, 2)
    (facing,) = (np.einsum("ti,ti->t", np.cross(third - first, second - first), first) < 0).nonzero()
    points = points[facing]
    points, ahead = cut_triangles(points, points[..., FORWARD] - NEAR_PLANE)
    points, above = cut_triangles(points, points[..., UP] - rise - instance["floor"])
    return points, facing[ahead[above]]


@dataclass(frozen=True, eq=False)
class BodyInstances:
    """One whose detail is changing has two rows: the finer, and then the coarser."""

    rows: Rows = field(default_factory=lambda: np.empty(0, BODY_INSTANCE))
    variants: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    owners: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    """The row of Sightings that each one shows."""
    table: BodyTable = field(default_factory=BodyTable)
    focal: float = RESTING_FOCAL
    light: BodyLight = field(default_factory=BodyLight)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def radii(self) -> Floats32:
        """Metres that each may reach from its foot."""
        radii: Floats32 = BODY_REACH * np.linalg.norm(self.rows["bones"][:, Bone.HIPS, :, UP], axis=1)
        return radii

    @property
    def wear_flanks(self) -> Mask:
        """Those whose coat is a picture: the far ones, but for specks, on which it would not show."""
        is_speck = self.radii * (self.focal / BODY_REACH) < COAT_SHOWS * self.rows["foot"].real
        wear: Mask = (self.variants % len(DETAILS) == FAR) & ~is_speck
        return wear

    def take(self, numbers: Ints) -> "BodyInstances":
        rows, variants, owners = self.rows.take(numbers), self.variants[numbers], self.owners[numbers]
        return BodyInstances(rows, variants, owners, self.table, self.focal, self.light)

    @cached_property
    def on_screen(self) -> tuple[ScreenTriangles, Ints]:
        """As `Instances.on_screen`, but unlit, and with each animal's triangles from far to near."""
        strongest = np.lexsort((-self.rows["opacity"], self.owners))
        numbers = np.sort(strongest[np.unique(self.owners[strongest], return_index=True)[1]])
        parts = [self._ahead(number) for number in numbers.tolist()]
        ahead = np.concatenate([np.empty((0, 3, THING_COLUMNS), np.float32), *parts])
        return project(TrianglesAhead(ahead), self.focal), self.owners[numbers].repeat(list(map(len, parts)))

    def _ahead(self, number: int) -> Floats32:
        instance, facets = self.rows[number], self.table.facets_of(int(self.variants[number]))
        points, sources = posed_triangles(facets, instance)
        order = (-points[..., FORWARD].sum(axis=1)).argsort()
        triangles = np.zeros((len(points), 3, THING_COLUMNS), np.float32)
        triangles[..., RIGHT : FORWARD + 1], triangles[..., PAGE] = points[order], -1
        triangles[..., RGB] = facets.colors[sources[order], None] * instance["opacity"]
        triangles[..., ALPHA] = instance["opacity"]
        return triangles

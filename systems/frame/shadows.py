"""Say how each near thing's own shape falls on the ground, away from the sun.

Reads Camera, Daylight, Look, Nearby and SceneryIndex; writes DrawList.
So few are in view that a loop is quicker than numpy.
"""

import cmath
import math
from typing import NamedTuple

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Nearby
from components.level import Look
from components.values.casters import CASTER, SHADOW_REACH, Caster, Casters
from components.values.mesh import Mesh
from components.values.numbers import clamp
from components.values.spaces import Ints
from components.values.variants import number_of
from components.world import the
from systems.common.scenery_index import SceneryIndex
from systems.common.sunbeam import Sunbeam, sunbeam

MAX_SHADOWS = 200  # the nearest
COARSE_FROM = 22.0  # metres, and its height more; a shadow so far off is seen too nearly edge on for detail
PICTURE_DEPTH = 0.4  # of its width; any other flat thing, such as a tree, is taken to be round
SIDE_ON = 0.2  # the cosine of the angle from straight ahead, within which the sun is at the side


class CastingThing(NamedTuple):
    """These fields of its row."""

    mesh: int
    height: float
    length: float
    mirrored: float
    bearing: float
    tilt: float
    lift: float
    ground: float
    shadow: float
    opacity: float


def in_view(nearby: Nearby, camera: Camera, beam: Sunbeam, reach: float) -> Ints:
    """The rows whose shadows are."""
    (rows,) = ((nearby.distances < 2 * reach) & (nearby.things["shadow"] > 0)).nonzero()
    things, fall = nearby.things.take(rows), beam.away * beam.stretch
    heights, widths = things["height"], things["shadow"]
    middles = nearby.feet[rows] + fall * (things["lift"] + heights / 2)
    is_near = middles.real - heights * (abs(fall.real) / 2 + widths) < reach
    casts = (things["opacity"] > 0) & ~things["in_water"]
    (seen,) = (camera.spans(middles, heights * (beam.stretch / 2 + 2 * widths)) & is_near & casts).nonzero()
    if len(seen) > MAX_SHADOWS:
        seen = seen[np.abs(middles[seen]).argsort(kind="stable")[:MAX_SHADOWS]]
    casting: Ints = rows[seen]
    return casting


def skews(away: complex) -> tuple[float, ...]:
    """Which way to skew a flat thing: whichever widens its shadow.

    That changes as the sun passes the side. So that nothing jumps, a second copy swings over before then.
    """
    way, swung = math.copysign(1, away.real), clamp(1 - abs(away.real) / SIDE_ON)
    return (way, way * (1 - 2 * swung)) if swung else (way,)


def casters_of(thing: CastingThing, mesh: Mesh, foot: complex, beam: Sunbeam, camera: Camera) -> list[Caster]:
    """A solid's shadow is exact. A flat thing's starts from its feet as they are drawn, across the view.

    With the sun at the side, that would be a mere line. So the thing is skewed along the line of sight, by
    its depth, which moves nothing sideways on the screen.
    """
    size, right = thing.height, 1j / beam.away
    breadth = (-size if thing.mirrored else size) * thing.opacity  # a shadow cannot be faint, so it narrows
    if mesh.stance == "fixed":
        turn, stretch = cmath.rect(1, thing.bearing - beam.bearing), beam.stretch
        xs, z = [1j * turn], (thing.length or size) * turn
    else:
        depth, sight = PICTURE_DEPTH if mesh.picture else 1, cmath.rect(1, cmath.phase(foot)) / beam.away
        xs, z = [right + way * depth * sight.imag * sight for way in skews(beam.away)], 0j
        stretch = math.hypot(beam.stretch, 2 * depth * thing.shadow)  # never shorter than the thing is deep
    start, y = foot + beam.away * beam.stretch * thing.lift, size * (stretch + right * thing.tilt)
    level, pixels = thing.ground - camera.elevation - camera.height, camera.focal * size / max(abs(foot), 1)
    return [Caster(start, beam.away, breadth * x, y, z, 1j * breadth, level, pixels) for x in xs]


class CastShadows(esper.Processor):
    def process(self) -> None:
        nearby, camera, meshes = the(Nearby), the(Camera), the(SceneryIndex).mesh_table.meshes
        casters: list[Caster] = []
        variants: list[int] = []
        if the(Look).shadows and (beam := sunbeam(the(Daylight), camera)):
            rows = in_view(nearby, camera, beam, SHADOW_REACH * the(Daylight).sunshine)
            things = map(CastingThing._make, nearby.things.take(rows)[list(CastingThing._fields)].tolist())
            for thing, foot in zip(things, nearby.feet[rows].tolist(), strict=True):
                mesh, aspect = meshes[thing.mesh], beam.bearing - thing.bearing
                casters += (own := casters_of(thing, mesh, foot, beam, camera))
                view = mesh.view_from(-aspect if thing.mirrored else aspect)
                middle = own[0].start + beam.away * own[0].y / 2
                detail = mesh.shadow_details[abs(middle) > COARSE_FROM + thing.height]
                variants += [number_of(thing.mesh, detail, view)] * len(own)
        shadows = the(DrawList).shadows = Casters(np.array(casters, CASTER), np.array(variants, np.intp))
        shadows.rows["page"] = the(SceneryIndex).mesh_table.entries_of(shadows.variants)["page"]

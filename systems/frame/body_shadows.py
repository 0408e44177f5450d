"""Say how each near solid animal's posed body falls on the ground, away from the sun.

Reads Camera, Daylight, Look, Nearby, SceneryIndex and Skeletons; writes DrawList.
"""

import cmath

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Nearby
from components.level import Look
from components.skeletons import Skeletons
from components.values.body import FAR, MIDDLE
from components.values.body_instances import BODY_CASTER, BODY_REACH, BodyCasters
from components.values.casters import SHADOW_REACH
from components.values.spaces import Ints, Points, Rows
from components.world import the
from systems.common.scenery_index import SceneryIndex
from systems.common.sunbeam import Sunbeam, sunbeam

FINE_FROM = 150.0  # pixels tall; below this, a shadow is seen too nearly edge on for detail


def in_view(things: Rows, feet: Points, camera: Camera, beam: Sunbeam) -> Ints:
    """Those whose shadows are. Water takes none."""
    heights, fall = things["height"], beam.away * beam.stretch
    middles, radii = feet + fall * (things["lift"] + heights / 2), heights * (beam.stretch / 2 + BODY_REACH)
    casts = (things["opacity"] > 0) & ~things["in_water"]
    return np.flatnonzero(camera.spans(middles, radii) & (middles.real - radii < SHADOW_REACH) & casts)


def casters_of(things: Rows, feet: Points, camera: Camera, beam: Sunbeam) -> Rows:
    """A point falls by its height above the slope, so that each foot meets its own shadow."""
    rows, slopes = np.zeros(len(things), BODY_CASTER), things["slope"] * cmath.rect(1, -camera.heading)
    casters, size = rows["caster"], things["opacity"]  # a shadow cannot be faint, so it shrinks
    casters["start"], casters["away"], casters["y"] = feet, beam.away, size * beam.stretch
    casters["x"] = size * (1j / beam.away - beam.stretch * slopes.imag)
    casters["z"] = size * (1 / beam.away - beam.stretch * slopes.real)
    casters["level"] = things["ground"] - camera.eye[2]
    return rows


class CastBodyShadows(esper.Processor):
    def process(self) -> None:
        draw, nearby, skeletons, camera = the(DrawList), the(Nearby), the(Skeletons), the(Camera)
        draw.body_shadows = BodyCasters()
        if not (skeletons.entities and the(Look).shadows and (beam := sunbeam(the(Daylight), camera))):
            return
        things, feet = nearby.things.take(skeletons.rows), nearby.feet[skeletons.rows]
        if len(numbers := in_view(things, feet, camera, beam)):
            things, feet = things.take(numbers), feet[numbers]
            rows = casters_of(things, feet, camera, beam)
            rows["bones"] = skeletons.bones[numbers]
            details = np.where(camera.focal * things["height"] > FINE_FROM * np.abs(feet), MIDDLE, FAR)
            variants = the(SceneryIndex).mesh_table.bodies.variants(skeletons.bodies)[numbers] + details
            draw.body_shadows = BodyCasters(rows, variants)

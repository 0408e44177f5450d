"""Paint edge lines and a dashed centre line.

Reads Camera, Daylight, Land, Look, Palette and Road; writes DrawList and Surroundings.
Nothing shimmers: a line never gets thinner than a pixel but fades instead, and the dashes give way to
one faint line before their gaps get that small.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera
from components.level import Land, Look, Palette, Road
from components.values.color import Color
from components.values.lines import DASH, PERIOD, pieces_on
from components.values.marks import BYTE, Form, Marks, corners_at
from components.values.paving import Paving
from components.values.spaces import QUAD_CORNERS, Rows, pairs
from components.world import the
from systems.common.landforms import landform
from systems.common.marks import show_marks, strips_near

FADES = 50.0, 100.0
WEAR = 0.85
COVERS = WEAR * np.array([(1, 1), (1, 1), (0, DASH / PERIOD), (1, 0)])  # of each line, near and far

# For the six corners of a piece of line: which end of it, and which side.
END = np.array((0, 1, 1, 0))[QUAD_CORNERS].ravel()
SIDE = np.array((-1, -1, 1, 1))[QUAD_CORNERS].ravel()


def _corners(middle: complex, road: Road, paving: Paving, color: Color) -> tuple[Rows, float]:
    """And the length of the longest piece."""
    strips = strips_near(paving, middle, FADES[1])
    pieces = pieces_on(road.route, paving, strips[~road.gravel_at(paving.paths[strips] @ (0.5, 0.5))])
    places, rightward = pieces.ends(paving)
    ends = corners_at(places, pieces.elevations(paving))
    ends["spread"][..., :2], ends["color"][..., :3] = pairs(rightward), color
    ends["covers"] = COVERS[pieces.lines, None]
    ends["normal"][..., 3] = BYTE * road.ways.enclosure(pieces.paths(paving))
    corners = ends.take(END, axis=1)
    corners["spread"] *= SIDE[:, None]
    return corners, np.abs(np.diff(places)).max(initial=0)


def lines_round(middle: complex, road: Road, pavings: tuple[Paving, ...], color: Color) -> Marks:
    corners, sizes = zip(*(_corners(middle, road, paving, color) for paving in pavings), strict=True)
    return Marks.of(Form.LINE, FADES, np.concatenate(corners), max(sizes))


class PaintMarkings(esper.Processor):
    def process(self) -> None:
        look, road, light = the(Look), the(Road), the(Daylight).light
        if look.markings:
            light = light**0.4 if look.headlight else light  # road paint throws the headlight back
            place = the(Camera).place
            pavings = (
                landform().paving(road),
                *(each for each in the(Land).run_ons if each.is_within(FADES[1], place)),
            )
            show_marks(lines_round, road, pavings, the(Palette).lines, light=light)

"""Paint a chequered band where a lap ends.

Reads Camera, Daylight, Look, Palette and Road; writes DrawList and Surroundings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera
from components.level import Look, Palette, Road
from components.values.color import Color
from components.values.marks import BYTE, Form, Marks, corners_at
from components.values.spaces import QUAD_CORNERS
from components.world import the
from systems.common.marks import show_marks

FADES = 30.0, 60.0
ROWS, ROW_DEPTH, SQUARE_WIDTH = 4, 1.0, 0.5  # long squares look square from so low an eye
SQUARE = np.array((0, 1, 1 + 1j, 1j))[QUAD_CORNERS].ravel()


def light_squares(_middle: complex, road: Road, color: Color) -> Marks:
    """On the last of the last leg."""
    leg, half_width = road.route.legs[-1], road.route.half_widths.by_segment[-1]
    columns = round(2 * half_width / SQUARE_WIDTH)
    depth, width = min(ROW_DEPTH, leg.length / ROWS), 2 * half_width / columns
    squares = [row + column * 1j for row in range(ROWS) for column in range(row % 2, columns, 2)]
    grid = np.add.outer(squares, SQUARE)
    points = (
        leg.point(leg.length - depth * c.real, width * c.imag - half_width) for c in grid.ravel().tolist()
    )
    paths = road.route.path_length - depth * grid.real
    places = np.array([leg.on_map(point) for point in points]).reshape(grid.shape)
    corners = corners_at(places, road.profile.heights(paths))
    corners["color"][..., :3], corners["normal"][..., 3] = color, BYTE * road.ways.enclosure(paths)
    return Marks.of(Form.PATCH, FADES, corners, size=ROW_DEPTH + width)


class PaintFinishLine(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        last, reach = road.route.legs[-1], FADES[1] + ROWS * ROW_DEPTH
        if the(Look).markings and abs(last.on_map(last.exit) - the(Camera).place) < reach:
            show_marks(light_squares, road, the(Palette).lines, light=the(Daylight).light)

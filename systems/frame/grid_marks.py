"""Paint a bracket round each slot of a race's grid.

Reads Camera, Daylight, StartingGrid, Palette and Road; writes DrawList and Surroundings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera
from components.level import Palette, Road
from components.race import StartingGrid
from components.values.color import Color
from components.values.marks import BYTE, Form, Marks, corners_at
from components.values.spaces import QUAD_CORNERS
from components.world import the
from systems.common.marks import show_marks

FADES, REACH = (30.0, 60.0), 100.0
# Two opposite corners of each bar, in metres ahead and to the right of a bike's nose.
BARS = (0.1 - 0.45j, 0.4 + 0.45j), (-0.9 - 0.45j, 0.1 - 0.37j), (-0.9 + 0.37j, 0.1 + 0.45j)
BRACKET = np.array([(a, complex(b.real, a.imag), b, complex(a.real, b.imag)) for a, b in BARS])[
    :, QUAD_CORNERS
]


def brackets(_middle: complex, slots: tuple[complex, ...], road: Road, color: Color) -> Marks:
    route, points = road.route, np.add.outer(slots, BRACKET).reshape(-1, QUAD_CORNERS.size)
    places, paths = [], []
    for point in points.ravel().tolist():
        _, number, along = route.leg_at(point.real)
        places.append(route.legs[number].on_map(route.legs[number].point(along, point.imag)))
        paths.append(route.path_at(point.real))
    on_paths = np.reshape(paths, points.shape)
    corners = corners_at(np.reshape(places, points.shape), road.profile.heights(on_paths))
    corners["color"][..., :3], corners["normal"][..., 3] = color, BYTE * road.ways.enclosure(on_paths)
    return Marks.of(Form.PATCH, FADES, corners, size=2.0)


class PaintGrid(esper.Processor):
    def process(self) -> None:
        slots, road = the(StartingGrid).slots, the(Road)
        if slots and abs(road.route.centre(0) - the(Camera).place) < REACH:
            show_marks(brackets, slots, road, the(Palette).lines, light=the(Daylight).light)

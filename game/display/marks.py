"""Draw the marks on the ground, from buffers that are filled when the camera comes to them."""

import math
from functools import cache
from weakref import WeakKeyDictionary

from pyglet import gl

from components.draw_list import DrawList, MarksDraw
from components.values.lens import drop
from components.values.marks import CORNER, Form, Marks
from components.values.terrain import UNITS
from game.display.backdrop import KEEPING_ALPHA
from game.display.buffers import TriangleBuffer
from game.display.land_uniforms import Uniforms
from game.display.programs import Program
from game.display.weather import switches_of

STAINING = gl.GL_DST_COLOR, *KEEPING_ALPHA[1:]
EVENLY_LIT, ON_HILLS = ("marks", "backdrop"), ("marks", "backdrop", "HILLS")
SHADOWED = "marks", "marks", "HILLS", "SHADOWS"


class MarkPainter:
    def __init__(self) -> None:
        self._program = cache(Program)
        self._buffers = WeakKeyDictionary[Marks, TriangleBuffer]()

    def draw(self, shown: MarksDraw, draw: DrawList, shared: Uniforms) -> None:
        """On hills, `shared` has the land's uniforms, so that they are lit as it is."""
        marks, shaders = shown.marks, tuple[str, ...](EVENLY_LIT)
        if marks not in self._buffers:
            self._buffers[marks] = TriangleBuffer(CORNER, gl.GL_STATIC_DRAW)
            self._buffers[marks].fill(marks.corners)
        if draw.hills and marks.form is not Form.STAIN:
            shaders = SHADOWED if draw.hills.shadow_map else ON_HILLS
        own = {
            "eye": tuple(round(metres * UNITS) for metres in shown.eye),
            "heading": (math.cos(shown.heading), math.sin(shown.heading)),
            "focal": shown.focal,
            "light": shown.light,
            "form": marks.form.value,
            "fades": marks.fades,
            "curvature": 0.0 if draw.hills else drop(1.0),
        }
        self._program(*shaders, *switches_of(draw)).use(shared | own)
        gl.glBlendFuncSeparate(*(STAINING if marks.form is Form.STAIN else KEEPING_ALPHA))
        self._buffers[marks].draw_runs(*shown.runs)

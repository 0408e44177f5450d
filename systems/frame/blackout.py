"""Fade the whole picture, either side of a put-back. Reads Crash and View; writes DrawList."""

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import View
from components.shown_bike import Crash
from components.values.color import Color
from components.values.numbers import ease
from components.values.spaces import QUAD_CORNERS, flat_triangles
from components.world import the
from systems.common.riders import of_followed

DARK = Color.of("#10131C")


class BlackOut(esper.Processor):
    def process(self) -> None:
        if blackout := of_followed(Crash).blackout:
            view = the(View)
            corner = complex(view.width / 2 + 1, view.height / 2 + 1)
            screen = np.array((corner, -corner.conjugate(), -corner, corner.conjugate()))
            the(DrawList).overlay.append(flat_triangles(screen[QUAD_CORNERS], DARK.paint(ease(blackout))))

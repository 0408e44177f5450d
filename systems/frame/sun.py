"""Paint the sun and add its glow to the sky. Reads Camera, Daylight and Look; writes DrawList."""

import math
from typing import NamedTuple

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Look
from components.values.clip import cut_triangles
from components.values.color import WHITE, Color
from components.values.spaces import UP, Floats, Ints, Points, ScreenTriangles, flat_triangles
from components.values.sun import SUN_RADIUS
from components.world import the
from systems.common.discs import disc


class Stop(NamedTuple):
    radius: float
    high: Color
    setting: Color
    strength: float = 1.0


def filled(radii: list[float], sides: int) -> tuple[Points, Ints]:
    """Triangles' corners, and the stop that each takes its colour from. The middle takes the first."""
    points, rings, corners = disc(radii, sides)
    return points[corners], np.maximum(rings[corners] - 1, 0)


class Sun:
    def __init__(self, halo: list[Stop], face: list[Stop], halo_adds: bool) -> None:
        """A halo that adds its light to a bright sky turns it white, which no disc can outshine."""
        self._halo, self._face, self._blend = halo, face, Color.light if halo_adds else Color.paint
        halo_shape, halo_stops = filled([stop.radius for stop in halo], 24)
        face_shape, face_stops = filled([stop.radius for stop in face], 56)
        self.shape, self.radius = np.concatenate((halo_shape, face_shape)), halo[-1].radius
        self._stops = np.concatenate((halo_stops, face_stops + len(halo)))

    def colors(self, warmth: float) -> Floats:
        """For each corner of its shape."""
        colors = [self._blend(high.mix(low, warmth), strength) for _, high, low, strength in self._halo]
        colors += [high.mix(low, warmth).paint() for _, high, low, _ in self._face]
        corners: Floats = np.array(colors)[self._stops]
        return corners


ORANGE = Sun(
    [
        Stop(8.0, Color.of("#A08060"), Color.of("#FF8A3C"), 0.85),
        Stop(140.8, Color.of("#806048"), Color.of("#E04A28"), 0.32),
        Stop(340.0, Color.of("#806048"), Color.of("#E04A28"), 0.0),
    ],
    [
        Stop(4.0, Color.of("#FFE6A3"), Color.of("#FFA860")),
        Stop(SUN_RADIUS, Color.of("#FF9D5C"), Color.of("#D83A22")),
    ],
    halo_adds=True,
)
GLARING = Sun(
    [
        Stop(SUN_RADIUS - 6, Color.of("#FFEDB8"), Color.of("#FFC85C"), 0.9),
        Stop(76.0, Color.of("#FFEDC4"), Color.of("#FFB04E"), 0.56),
        Stop(160.0, Color.of("#FFF0D8"), Color.of("#FF9450"), 0.24),
        Stop(340.0, Color.of("#FFF0D8"), Color.of("#F07048"), 0.0),
    ],
    [Stop(4.0, WHITE, Color.of("#FFFBE6")), Stop(SUN_RADIUS - 6, Color.of("#FFFEF4"), Color.of("#FFF0B0"))],
    halo_adds=False,
)


class PaintSun(esper.Processor):
    def process(self) -> None:
        daylight, camera, sun = the(Daylight), the(Camera), GLARING if the(Look).glare else ORANGE
        off_heading = daylight.sun_bearing - camera.heading
        centre = complex(camera.focal * math.tan(off_heading), daylight.sun_height * camera.zoom)
        reach = sun.radius * camera.zoom
        on_screen = (
            abs(centre.real) < camera.half_width + reach and -reach < centre.imag < camera.half_height + reach
        )
        if math.cos(off_heading) <= 0 or not on_screen or daylight.is_overcast:
            return
        triangles = flat_triangles(centre + camera.zoom * sun.shape, sun.colors(daylight.warmth))
        above_horizon, _ = cut_triangles(triangles, triangles[..., UP])
        the(DrawList).sky.append(ScreenTriangles(above_horizon))

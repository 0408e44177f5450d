"""Run drops down the screen, or outward in the wind.

Reads Air, Bike, Daylight, FreeCamera, View and Viewfinder; writes DrawList.
"""

import esper

from components.air import Air
from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import View
from components.free_camera import FreeCamera
from components.ride import Bike
from components.values.color import WHITE
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.viewfinder import Viewfinder
from components.weather_draw import MAX_DROPS, Drops
from components.world import the
from systems.common.riders import of_followed

MELTING = 0.25  # the drops that snow leaves, for each that rain would
BLOWN_AT = 30.0  # metres a second
DRIES_IN, WETS_IN = 25.0, 8.0  # metres after a tunnel's mouth, and before its far end


class RunDrops(esper.Processor):
    def process(self) -> None:
        if not (draw := the(DrawList).weather):
            return
        air, view, daylight = the(Air), the(View), the(Daylight)
        if view.camera is CameraMode.TRACKSIDE or the(FreeCamera).viewpoint or the(Viewfinder).aim:
            return  # those lenses are kept dry
        exposed = max(clamp(1 + air.tunnel[0] / DRIES_IN), clamp(1 - air.tunnel[1] / WETS_IN))
        if count := MAX_DROPS * exposed * (air.weather.rain + MELTING * air.weather.snow):
            bright = daylight.sky_horizon.mix(WHITE, 0.6 - 0.25 * daylight.darkness).paint()[:3]
            rush = view.motion * clamp(of_followed(Bike).speed * STEPS_PER_SECOND / BLOWN_AT)
            dark = daylight.sky_top.times(0.4).paint()[:3]
            draw.drops = Drops(min(count, MAX_DROPS), rush, (view.width, view.height), bright, dark)

"""Let rain and snow fall round the camera.

Reads Air, Bike, Camera, Daylight, FreeCamera, Look, Moment, Road and View; writes DrawList.
"""

import cmath
from typing import NamedTuple

import esper

from components.air import Air
from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.free_camera import FreeCamera
from components.level import Look, Road
from components.ride import Bike
from components.values.color import WHITE
from components.values.lights import headlight_strength
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.quality import Quality
from components.weather_draw import MAX_FALLING, Fall, WeatherDraw
from components.world import the
from systems.common.riders import of_followed


class Precipitation(NamedTuple):
    wind: complex
    sinking: float
    """Both in metres a second."""
    exposure: float
    """Seconds of its way that the eye sees at once."""
    side: float
    """Of the box round the camera that it falls in, in metres."""
    share: float
    """Of MAX_FALLING, at its heaviest."""
    whiteness: float
    cover: float


RAIN = Precipitation(0.6 + 1.6j, sinking=11.0, exposure=0.036, side=12.0, share=0.8, whiteness=0.7, cover=0.7)
SNOW = Precipitation(0.5 + 1.1j, sinking=1.3, exposure=0.01, side=16.0, share=1.0, whiteness=1.0, cover=0.95)
SHARES = {Quality.LOW: 0.44, Quality.HIGH: 1.0}
FELT = 0.55  # the share of its speed by which the camera smears them; with all, rain would lie flat
ZOOM_REACH = 5.0  # metres by which each power of a long lens pushes them off, into its narrow view
FAR_OFF = 1e6  # metres to a tunnel when there is none: a shader cannot count on infinity


def camera_velocity(view: View) -> complex:
    """In metres a second."""
    is_carried = view.camera is not CameraMode.TRACKSIDE and not the(FreeCamera).viewpoint
    return cmath.rect(of_followed(Bike).speed * STEPS_PER_SECOND * is_carried, the(Moment).heading)


def shelter(air: Air, road: Road) -> tuple[float, float, float, float]:
    """The road's direction, and the metres that way to each end of the next tunnel."""
    onward = road.route.centre(air.path + 1) - road.route.centre(air.path - 1)
    onward /= abs(onward) or 1
    return onward.real, onward.imag, clamp(air.tunnel[0], -FAR_OFF, FAR_OFF), min(air.tunnel[1], FAR_OFF)


def fall(kind: Precipitation, amount: float, draw: WeatherDraw) -> Fall:
    camera, view, daylight, moment = the(Camera), the(View), the(Daylight), the(Moment)
    blown, sunk = kind.wind * draw.seconds - camera.place, -kind.sinking * draw.seconds - draw.eye[2]
    smear = (FELT * view.motion * camera_velocity(view) - kind.wind) * kind.exposure
    lamp = moment.place - camera.place
    aim = cmath.rect(the(Look).headlight * headlight_strength(daylight.gloom), moment.heading)
    color = daylight.haze.mix(WHITE.times(daylight.light), kind.whiteness)
    return Fall(
        kind is SNOW,
        MAX_FALLING * SHARES[view.quality] * kind.share * amount,
        (blown.real % kind.side, blown.imag % kind.side, sunk % kind.side),
        (smear.real, smear.imag, kind.sinking * kind.exposure),
        kind.side,
        kind.side / 2 + ZOOM_REACH * max(camera.focal / view.resting_focal - 1, 0),
        color.paint(kind.cover * (1 - 0.35 * daylight.darkness)),
        (lamp.real, lamp.imag, aim.real, aim.imag),
        shelter(the(Air), the(Road)),
    )


class LetFall(esper.Processor):
    def process(self) -> None:
        if draw := the(DrawList).weather:
            weather = the(Air).weather
            amounts = (RAIN, weather.rain), (SNOW, weather.snow)
            draw.falls = tuple(fall(kind, amount, draw) for kind, amount in amounts if amount)

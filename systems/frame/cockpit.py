"""Paint the bars, mirrors and dials in front of the rider.

Reads Bike, BikeArt, Camera, Daylight, Feel, Moment, Palette, Road and View; writes DrawList.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import BikeArt, Camera, CameraMode, Daylight, DrawList, Feel, Moment, View
from components.level import Palette, Road
from components.ride import Bike
from components.values.bike_art import Cockpit, Dial
from components.values.color import Color
from components.values.lens import HEIGHT
from components.values.numbers import clamp
from components.values.spaces import FLAT_COLUMNS, FORWARD, Floats32, ScreenTriangles, flat_triangles
from components.world import the
from systems.common.engine import engine
from systems.common.tremor import tremor

Tint = tuple[float, float, float]
Placing = tuple[Floats32, complex, complex, Tint]
"""A part; what to add to its corners, once they are multiplied by the turn; that turn; and its tint."""
MATRIX_ROWS, MATRIX_COLUMNS = np.array(((0, 0, 1, 1, 2, 2, 2, 3, 4, 5, 6), (0, 1, 0, 1, 0, 1, 2, 3, 4, 5, 6)))
NARROWEST = 800  # pixels of the art that must fit across the picture
TILTS_ABOUT = -260j
OWN_TILT, UNROLLED_TILT, MAX_TILT = 0.12, 0.1, 0.17  # shares of the lean; and radians
GAZE_SHIFT = 420.0  # pixels for each radian that the head is turned
DIVE, ROUGH, BUZZ = 13.0, 5.0, 0.7  # pixels
STEER, CHATTER = 0.05, 0.022  # radians
PER_HOUR = 3.6, 2.23694  # kilometres and miles, for each metre a second
DASH_PERIOD, MIRROR_DEPTH = 24.0, 25.0  # metres of road; and pixels from a mirror's horizon to its foot
# The corners of three dashes: how far behind each is, and where it would be at the mirror's foot.
DASH_BEHIND = 1.6 * np.arange(3)[:, None, None] + np.array(((0, 0.6, 0.6), (0, 0.6, 0)))
DASH_AT_FOOT = 1.6 * np.array(((-1, -1, 1), (-1, 1, 1))) - 1j * MIRROR_DEPTH
NIGHT, SUNSET, BACKLIGHT = (-0.22, -0.14, 0.04), (0.08, -0.05, -0.16), (-0.16, -0.03)
UNLIT: Tint = 1.0, 1.0, 1.0


def placed(placings: list[Placing]) -> list[ScreenTriangles]:
    """A part's FORWARD is 1, so one product turns, moves and tints it. Their matrices are made together."""
    numbers: list[float] = []
    for _, origin, turn, tint in placings:
        numbers += turn.real, turn.imag, -turn.imag, turn.real, origin.real, origin.imag, 1.0, *tint, 1.0
    matrices = np.zeros((len(placings), FLAT_COLUMNS, FLAT_COLUMNS), np.float32)
    matrices[:, MATRIX_ROWS, MATRIX_COLUMNS] = np.array(numbers).reshape(len(placings), -1)
    return [
        ScreenTriangles(part.reshape(-1, FLAT_COLUMNS).dot(matrix).reshape(part.shape))
        for (part, _, _, _), matrix in zip(placings, matrices, strict=True)
    ]


def tint_of(color: Color, light: float = 1.0) -> Tint:
    return color.times(light).paint()[:3]


def surface_colors(bike: Bike, road: Road, palette: Palette) -> tuple[Color, Color]:
    """Of what the bike is on, and of its centre line, which only asphalt has."""
    if not bike.on_road:
        return palette.grass, palette.grass
    segment, _ = road.route.segment_at(road.route.legs[bike.leg], bike.along)
    return (palette.gravel, palette.gravel) if road.is_gravel(segment) else (palette.road, palette.lines)


def mirror_dashes(art: Cockpit, distance: float, color: Color) -> Floats32:
    """The centre line, running away behind."""
    dashes = DASH_AT_FOOT / (DASH_BEHIND + (1 + 1.6 * (distance / DASH_PERIOD % 1)))
    triangles = flat_triangles(np.add.outer(art.mirror_horizons, dashes).reshape(-1, 3), color.paint())
    triangles[..., FORWARD] = 1
    return triangles


def instruments(
    art: Cockpit, feel: Feel, miles: bool, origin: complex, turn: complex, glow: Tint
) -> list[Placing]:
    speed, (gear, revs) = feel.speed * PER_HOUR[miles], engine(feel.speed, feel.throttle)
    parts = [(art.display, origin, turn, glow)]
    for dial, reading in ((art.speedometers[miles], speed), (art.rev_counter, revs)):
        pointing = cmath.rect(1, Dial.angle(clamp(reading / dial.most)))
        parts.append((dial.face, origin, turn, glow))
        parts.append((art.needle, origin + turn * dial.centre, turn * pointing, UNLIT))
    digits = [*zip(reversed(str(round(speed))), art.digit_places, strict=False), (str(gear), art.gear_place)]
    parts += [(art.digits[int(digit)], origin + turn * place, turn, UNLIT) for digit, place in digits]
    if feel.strain:
        parts.append((art.grip_lamp, origin, turn, UNLIT))
    return parts


class PaintCockpit(esper.Processor):
    def process(self) -> None:
        view, camera = the(View), the(Camera)
        if view.camera is not CameraMode.SADDLE or camera.sees_bike:
            return
        art, moment, feel, daylight = the(BikeArt).cockpit(), the(Moment), the(Feel), the(Daylight)
        palette, step, dark = the(Palette), moment.step, daylight.darkness

        # The rider's head stays more upright than the bike, so the bike tips into the bend.
        tilt = OWN_TILT * moment.lean + UNROLLED_TILT * (moment.lean - camera.roll)
        tilt = view.motion * (clamp(tilt, -MAX_TILT, MAX_TILT) + 0.008 * feel.rough * tremor(step, 5))
        shaking = (ROUGH * feel.rough + BUZZ * feel.rush + feel.strain) * complex(
            0.4 * tremor(step, 6), tremor(step, 7)
        )
        shift = view.motion * (shaking - 1j * DIVE * feel.dive) - GAZE_SHIFT * math.tan(moment.gaze)
        scale = min(view.height / HEIGHT, view.width / NARROWEST)
        turn = cmath.rect(scale, -tilt)
        origin = scale * (shift + TILTS_ABOUT) - turn * TILTS_ABOUT - 0.5j * view.height
        steer = view.motion * (
            STEER * moment.lean + CHATTER * (feel.strain + feel.slide) * tremor(1.3 * step, 8)
        )
        bars_turn = turn * cmath.rect(1, -steer)
        bars_origin = origin + (turn - bars_turn) * art.pivot

        red, green, blue = (
            daylight.light * (1 + dark * night + daylight.warmth * sunset)
            for night, sunset in zip(NIGHT, SUNSET, strict=True)
        )
        light, glow = (red, green, blue), (1 + dark * BACKLIGHT[0], 1 + dark * BACKLIGHT[1], 1.0)
        road, lines = surface_colors(the(Bike), the(Road), palette)
        dashes = mirror_dashes(art, moment.distance, lines.times(daylight.light))
        parts = [
            (art.screen, origin, turn, light),
            (art.fairing, origin, turn, light),
            *instruments(art, feel, view.miles, origin, turn, glow),
            (art.mirror_sky, origin, turn, tint_of(daylight.sky_top.mix(daylight.sky_horizon, 0.4))),
            (art.mirror_grass, origin, turn, tint_of(palette.grass, daylight.light)),
            (art.mirror_road, origin, turn, tint_of(road, daylight.light)),
            (dashes, origin, turn, UNLIT),
            (art.mirror_rims, origin, turn, light),
            (art.bars, bars_origin, bars_turn, light),
            (art.brake_hands[feel.brake > 0], bars_origin, bars_turn, light),
            (art.tank, origin, turn, light),
        ]
        draw = the(DrawList)
        screen, *draw.cockpit = placed(parts)
        draw.overlay.append(screen)

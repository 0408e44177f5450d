"""Paint the bars, mirrors and dials in front of the rider.

Reads Air, Bike, BikeArt, Camera, Daylight, Feel, Followed, Land, Moment, Palette, Photographer, Player,
Rival, Road and View; writes DrawList.
"""

import cmath
import math

import esper
import numpy as np

from components.air import Air
from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.level import Palette, Road
from components.photographer import Photographer
from components.ride import Bike
from components.shown_bike import BikeArt, Feel
from components.values.bike_art import RIDGE, Cockpit, Dial, PartPose, Tint
from components.values.color import Color
from components.values.lens import HEIGHT
from components.values.numbers import clamp
from components.values.spaces import Floats32
from components.values.surface import ASPHALT
from components.world import the
from systems.common.bike import path_of, surface_under
from systems.common.engine import engine
from systems.common.ground_colors import ground_under, verge_colors
from systems.common.racers import livery_of
from systems.common.riders import followed, of_followed
from systems.common.tremor import tremor
from systems.common.weather_colors import fresh_snow, weathered

NARROWEST = 800  # pixels of the art that must fit across the picture
TILTS_ABOUT = -260j
OWN_TILT, UNROLLED_TILT, MAX_TILT = 0.12, 0.1, 0.17  # shares of the lean; and radians
GAZE_SHIFT = 420.0  # pixels for each radian that the head is turned
DIVE, ROUGH, BUZZ = 13.0, 5.0, 0.7  # pixels
STEER, CHATTER = 0.05, 0.022  # radians
PER_HOUR = 3.6, 2.23694  # kilometres and miles, for each metre a second
DASH_PERIOD, LOOK_BACK = 24.0, 12.0  # metres of road
TUNNEL_ROOF, TUNNEL_WALL, TUNNEL_LIGHT = Color.of("#1C1916"), Color.of("#3A3026"), 0.5
RIDGE_OFF = 1000.0  # metres
HIDDEN_RIDGE: Tint = 0.275, 0.212, 0.142  # makes it the colour of a tunnel's roof
NIGHT, SUNSET, BACKLIGHT = (-0.22, -0.14, 0.04), (0.08, -0.05, -0.16), (-0.16, -0.03)
MIRRORED, MIRROR_REACH, MIRROR_HEIGHT = 3, 70.0, 0.95  # riders; and metres
MIRROR_FOCAL, MIRROR_SCALE, MIRROR_ASIDE = 260.0, 28.0, 22.0  # pixels
UNLIT: Tint = 1.0, 1.0, 1.0


def tint_of(color: Color, light: float = 1.0) -> Tint:
    return color.paint(light)[:3]


def ridge_light(light: Tint, sky: Color) -> Tint:
    """In fog, it makes the mirrors' far ridge the colour of their sky."""
    lost = clamp(the(Air).murk * RIDGE_OFF)
    red, green, blue = (
        own + lost * (to / ridge - own) for own, to, ridge in zip(light, sky, RIDGE, strict=True)
    )
    return red, green, blue


def mirrors(art: Cockpit, origin: complex, turn: complex, light: Tint) -> list[PartPose]:
    """They show the sky, the verges and the road behind, or else the dark of a tunnel."""
    bike, road, moment, daylight = of_followed(Bike), the(Road), the(Moment), the(Daylight)
    path = path_of(bike, road.route)
    under, _ = ground_under(bike, moment.elevation)
    lines = the(Palette).lines if surface_under(bike, road) == ASPHALT else under
    left, right = verge_colors(path - LOOK_BACK) if bike.on_road else (under, under)
    if road.spells:
        snow = fresh_snow(the(Palette), daylight)
        left, right = (weathered(each, the(Air).weather, snow) for each in (left, right))
    dark = float(road.ways.enclosure(np.array(path))) if road.ways.tunnels and bike.on_road else 0.0
    phases = len(art.mirror_dashes)

    def shown(part: Floats32, color: Color, lit: float, in_tunnel: Color) -> PartPose:
        tint = tint_of(color.times(lit).mix(in_tunnel, dark)) if dark else tint_of(color, lit)
        return PartPose(part, origin, turn, tint)

    dashes = art.mirror_dashes[math.floor(phases * moment.distance / DASH_PERIOD) % phases]
    sky = daylight.sky_top.mix(daylight.sky_horizon, 0.4)
    red, green, blue = (
        channel * (1 - dark) + unlit * dark
        for channel, unlit in zip(ridge_light(light, sky), HIDDEN_RIDGE, strict=True)
    )
    return [
        shown(art.mirror_sky, sky, 1.0, TUNNEL_ROOF),
        shown(art.mirror_verges[0], left, daylight.light, TUNNEL_WALL),
        shown(art.mirror_verges[1], right, daylight.light, TUNNEL_WALL),
        shown(art.mirror_road, under, daylight.light, under.times(TUNNEL_LIGHT)),
        shown(dashes, lines, daylight.light, lines.times(TUNNEL_LIGHT)),
        PartPose(art.mirror_ridge, origin, turn, (red, green, blue)),
    ]


def riders_behind(art: Cockpit, origin: complex, turn: complex, light: Tint) -> list[PartPose]:
    """The nearest, each in the mirror on their own side. They are kept small enough to fit its glass."""
    own, parts = the(Moment), []
    seen = (
        (entity, (each.place - own.place) * cmath.rect(1, -own.heading))
        for entity, each in own.others.items()
    )
    behind = [(at.real, at.imag, entity) for entity, at in seen if abs(at.imag) < -at.real < MIRROR_REACH]
    for ahead, right, entity in sorted(behind)[-MIRRORED:]:
        scale, side = min(MIRROR_FOCAL / -ahead, MIRROR_SCALE), math.copysign(1, right)
        middle = complex(side * art.mirror_horizon.real, art.mirror_horizon.imag)
        foot = middle + complex(clamp(right * scale, -MIRROR_ASIDE, MIRROR_ASIDE), -MIRROR_HEIGHT * scale)
        place, leaning = origin + turn * foot, turn * cmath.rect(scale, -0.6 * own.of(entity).lean)
        tints = *(tint_of(color, light[1]) for color in livery_of(entity)), UNLIT
        parts += [
            PartPose(part, place, leaning, tint) for part, tint in zip(art.mirrored_rider, tints, strict=True)
        ]
    return parts


def dials(
    art: Cockpit, feel: Feel, miles: bool, origin: complex, turn: complex, glow: Tint
) -> list[PartPose]:
    speed = feel.speed * PER_HOUR[miles]
    revs = 0.0 if of_followed(Photographer).is_engine_cut else engine(feel.speed, feel.throttle)[1]
    parts = [PartPose(art.display, origin, turn, glow)]
    for dial, reading in ((art.speedometers[miles], speed), (art.rev_counter, revs)):
        pointing = cmath.rect(1, Dial.angle(clamp(reading / dial.most)))
        parts.append(PartPose(dial.face, origin, turn, glow))
        parts.append(PartPose(art.needle, origin + turn * dial.centre, turn * pointing, UNLIT))
    return parts


def readings(art: Cockpit, feel: Feel, miles: bool, origin: complex, turn: complex) -> list[PartPose]:
    """The gear, the speed from its units up, and the tyres' warning lamp."""
    speed, (gear, _) = round(feel.speed * PER_HOUR[miles]), engine(feel.speed, feel.throttle)
    digits = (str(gear), art.gear_place), *zip(reversed(str(speed)), art.digit_places, strict=False)
    parts = [PartPose(art.digits[int(digit)], origin + turn * place, turn, UNLIT) for digit, place in digits]
    if feel.strain:
        parts.append(PartPose(art.grip_lamp, origin, turn, UNLIT))
    return parts


def placing(view: View, moment: Moment, feel: Feel, roll: float) -> tuple[complex, complex]:
    """The pixel of the art's origin, and what scales and turns it.

    The rider's head stays more upright than the bike, so the bike tips into the bend.
    """
    step, tilt = moment.step, OWN_TILT * moment.lean + UNROLLED_TILT * (moment.lean - roll)
    tilt = view.motion * (clamp(tilt, -MAX_TILT, MAX_TILT) + 0.008 * feel.rough * tremor(step, 5))
    jitter = complex(0.4 * tremor(step, 6), tremor(step, 7))
    shaking = (ROUGH * feel.rough + BUZZ * feel.rush + feel.strain) * jitter
    shift = view.motion * (shaking - 1j * DIVE * feel.dive) - GAZE_SHIFT * math.tan(moment.gaze)
    scale = min(view.height / HEIGHT, view.width / NARROWEST)
    turn = cmath.rect(scale, -tilt)
    return scale * (shift + TILTS_ABOUT) - turn * TILTS_ABOUT - 0.5j * view.height, turn


def steering(moment: Moment, feel: Feel) -> float:
    """Radians that the bars turn: into a lean, and to and fro when the tyres are in trouble."""
    trouble = feel.strain + feel.slide + 3 * feel.nudge
    return STEER * moment.lean + CHATTER * trouble * tremor(1.3 * moment.step, 8)


class PaintCockpit(esper.Processor):
    def process(self) -> None:
        view, camera = the(View), the(Camera)
        if view.camera is not CameraMode.SADDLE or camera.sees_bike:
            return
        art, moment, feel = the(BikeArt).cockpit(livery_of(followed())), the(Moment), of_followed(Feel)
        origin, turn = placing(view, moment, feel, camera.roll)
        bars_turn = turn * cmath.rect(1, -view.motion * steering(moment, feel))
        bars_origin = origin + (turn - bars_turn) * art.pivot

        daylight = the(Daylight)
        dark = daylight.darkness
        light, glow = daylight.tint(NIGHT, SUNSET), (1 + dark * BACKLIGHT[0], 1 + dark * BACKLIGHT[1], 1.0)
        the(DrawList).cockpit = [
            PartPose(art.screen, origin, turn, light),
            PartPose(art.fairing, origin, turn, light),
            *dials(art, feel, view.miles, origin, turn, glow),
            *mirrors(art, origin, turn, light),
            *riders_behind(art, origin, turn, light),
            PartPose(art.rims, origin, turn, light),
            PartPose(art.bars, bars_origin, bars_turn, light),
            PartPose(art.brake_hands[feel.brake > 0], bars_origin, bars_turn, light),
            PartPose(art.tank, origin, turn, light),
            *readings(art, feel, view.miles, origin, turn),
        ]

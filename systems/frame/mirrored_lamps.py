"""Choose the lights that a wet road mirrors: the low sun, street lamps, and those of bikes and vehicles.

Reads Air, BikePose, Camera, Chassis, Daylight, Feel, Road, Sightings, Truck and Vehicle; writes DrawList.
"""

import cmath
from collections.abc import Iterator
from typing import NamedTuple

import esper
import numpy as np

from components.air import Air
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Sightings
from components.level import Road
from components.shown_bike import BikePose, Feel
from components.values.bike_art import HEAD_LAMP, TAIL_LAMP, Tint
from components.values.lens import RESTING_FOCAL
from components.values.numbers import clamp
from components.values.sun import SUN_RADIUS
from components.weather_draw import MAX_LAMPS, MirroredLamp
from components.world import the
from systems.common.lamps import are_lit, needs_headlights
from systems.common.motor_vehicles import SeenVehicle, vehicles_in_sight

RED, WHITE, AMBER = (1.0, 0.1, 0.05), (1.0, 0.93, 0.72), (1.0, 0.68, 0.28)
HIGH_SUN, LOW_SUN = np.array((1.0, 0.95, 0.8)), np.array((1.0, 0.6, 0.24))
REACH, NEAREST = 160.0, 1.5  # metres
SUN_DISTANCE, HIGHEST_SUN = 5000.0, 420.0  # metres, and pixels
TAIL, BRAKE, SUN = 0.6, 1.0, 1.5
BY_DAY = 0.55  # of a lamp's strength in the dark
LAMP_HEIGHT, TRUCK_LAMP_HEIGHT, INSET = 0.8, 2.0, 0.7  # metres, and the share of a vehicle's half-width
AHEAD = 0.35  # the cosine of the widest angle to the sun
LANTERN = 0.85  # of a street lamp's height


class LightSource(NamedTuple):
    foot: complex
    rise: float
    """Of its ground, above the eye."""
    height: float
    radius: float
    color: Tint
    strength: float


def sunshine_on(camera: Camera) -> float:
    """0 where a hill hides the sun."""
    hills = the(DrawList).hills
    if not (hills and (shade := hills.hill_shade)):
        return 1.0
    (ceilings,) = shade.ceilings.reshape(-1, 2)[shade.grid.cells_at(np.array([camera.place]))]
    return clamp(1 + (camera.eye[2] - float(ceilings @ (1 - shade.later, shade.later))) / shade.softness)


def sun(daylight: Daylight, camera: Camera) -> Iterator[LightSource]:
    toward, height = cmath.rect(1, daylight.sun_bearing - camera.heading), daylight.sun_height
    if toward.real < AHEAD or not -SUN_RADIUS < height < HIGHEST_SUN:
        return
    strength = (
        SUN * sunshine_on(camera) * clamp(1 + height / SUN_RADIUS) * clamp(2 - 2 * height / HIGHEST_SUN)
    )
    strength *= 1 - daylight.cloud * (1 - 0.45 * daylight.warmth)
    red, green, blue = (HIGH_SUN + daylight.warmth * (LOW_SUN - HIGH_SUN)).tolist()
    up, radius = (SUN_DISTANCE * each / RESTING_FOCAL for each in (max(height, SUN_RADIUS), 2.2 * SUN_RADIUS))
    yield LightSource(SUN_DISTANCE * toward, 0.0, up, radius, (red, green, blue), strength)


def street_lamps(sightings: Sightings, daylight: Daylight, camera: Camera) -> Iterator[LightSource]:
    things = sightings.things
    rows = are_lit(things, daylight.darkness)
    for row in rows[(things["lamplight"][rows] > 0) & (sightings.distances[rows] < REACH)].tolist():
        thing = things[row]
        height, rise = LANTERN * thing["height"] + thing["lift"], thing["ground"] - camera.eye[2]
        yield LightSource(sightings.feet[row], rise, height, 0.55, AMBER, sightings.opacity[row])


def vehicle_lamps(vehicle: SeenVehicle, is_lit: bool, opacity: float) -> Iterator[LightSource]:
    going_away = (vehicle.aim / vehicle.foot).real * abs(vehicle.foot)
    if going_away > 0:
        corner, color, height = vehicle.tail, RED, TRUCK_LAMP_HEIGHT if vehicle.is_truck else LAMP_HEIGHT
        strength = BRAKE if vehicle.is_braking else TAIL * (is_lit and not vehicle.is_truck)
    else:
        corner, color, height, strength = vehicle.nose, WHITE, LAMP_HEIGHT, float(is_lit)
    strength *= opacity * clamp(2 * abs(going_away))
    for side in -INSET, INSET:
        foot = vehicle.foot + vehicle.aim * complex(corner.real, side * corner.imag)
        yield LightSource(foot, vehicle.rise, height, 0.3, color, strength)


def bike_lamp(pose: BikePose, feel: Feel, is_lit: bool) -> LightSource:
    going_away = float(pose.axes[2] @ pose.origin / np.linalg.norm(pose.origin))
    point, color = (TAIL_LAMP, RED) if going_away > 0 else (HEAD_LAMP, WHITE)
    strength = max(BRAKE * clamp(4 * feel.brake), TAIL * is_lit) if going_away > 0 else float(is_lit)
    (right, up, ahead), rise = pose.seen(np.array(point)).tolist(), float(pose.origin[1])
    return LightSource(
        complex(ahead, right), rise, up - rise, 0.2, color, strength * clamp(2 * abs(going_away))
    )


def lamps_in_sight(daylight: Daylight, camera: Camera) -> Iterator[LightSource]:
    sightings = the(Sightings)
    yield from street_lamps(sightings, daylight, camera)
    for vehicle in vehicles_in_sight(REACH):
        is_lit = needs_headlights(vehicle.path, the(Road), daylight)
        yield from vehicle_lamps(vehicle, is_lit, float(sightings.opacity[vehicle.row]))
    for _, (pose, feel) in esper.get_components(BikePose, Feel):
        if pose.is_seen:
            yield bike_lamp(pose, feel, daylight.lamps_on)


def as_drawn(lamp: LightSource, share: float) -> MirroredLamp:
    red, green, blue = (each * lamp.strength * share for each in lamp.color)
    return MirroredLamp(
        (lamp.foot.imag, lamp.rise + lamp.height, lamp.foot.real, lamp.radius), (red, green, blue)
    )


class MirrorLamps(esper.Processor):
    def process(self) -> None:
        if not ((weather := the(DrawList).weather) and weather.road):
            return
        daylight, camera, air = the(Daylight), the(Camera), the(Air)
        in_dark = BY_DAY + (1 - BY_DAY) * daylight.gloom
        mirrored = [
            as_drawn(lamp, clamp(1 - SUN_DISTANCE * air.weather.murk / 2))
            for lamp in sun(daylight, camera)
            if lamp.strength
        ]
        for lamp in sorted(lamps_in_sight(daylight, camera), key=lambda each: abs(each.foot)):
            gap = abs(lamp.foot)
            if lamp.strength and lamp.foot.real > NEAREST:
                fading = clamp(3 - 3 * gap / REACH) * clamp(1 - (gap - air.clear_for) * air.murk)
                mirrored.append(as_drawn(lamp, in_dark * fading))
        weather.road.lamps = tuple(mirrored[:MAX_LAMPS])

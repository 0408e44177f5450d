"""Throw spray, or powder, from the tyres of every bike and vehicle on a wet road.

Reads Bike, BikePose, Camera, Chassis, Daylight, Moment, Road, Sightings, Truck and Vehicle;
writes DrawList and Renderings.
"""

from typing import NamedTuple

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Moment
from components.level import Road
from components.ride import Bike
from components.shown_bike import BikePose
from components.values.bike_art import AXLE
from components.values.color import WHITE
from components.values.numbers import STEPS_PER_SECOND, clamp, jumble, ramp
from components.values.spaces import FORWARD, RIGHT, UP, Floats
from components.values.weather import Weather
from components.world import the
from systems.common.bike import weather_at
from systems.common.motor_vehicles import vehicles_in_sight
from systems.common.particles import particles, scatter, soft_disc
from systems.common.puffs import puffs

COUNT, LIFE = 8, 11.0  # puffs from a tyre, and the steps that each lasts
PHASES, SIDEWAYS, RISES = np.arange(COUNT) / COUNT, 2 * jumble(COUNT, 40) - 1, 0.5 + jumble(COUNT, 41)
FROM_SPEED, FULL_SPEED = 3.0, 20.0  # metres a second
REACH = 120.0
WHEELS, SIZE = 0.8, 2.6  # both in half-widths of a vehicle; a bike's plume has a size of 1
RIM, MIST = 0.1, (0.78, 0.82, 0.86)
PUFF = soft_disc(8, RIM)


class Plume(NamedTuple):
    centres: Floats
    """Metres from the eye."""
    radii: Floats
    covers: Floats


def strength_of(weather: Weather, speed: float) -> float:
    return weather.wetness * clamp((speed - FROM_SPEED) / (FULL_SPEED - FROM_SPEED))


def plume(tyre: complex, aim: complex, rise: float, size: float, strength: float, step: float) -> Plume:
    """It trails from a tyre that rolls that way, as the camera sees them."""
    ages = (PHASES + step / LIFE) % 1
    feet = tyre + aim * size * ages * (-1.7 * strength + 0.4j * SIDEWAYS)
    centres = np.empty((COUNT, 3))
    centres[:, RIGHT], centres[:, FORWARD] = feet.imag, feet.real
    centres[:, UP] = rise + size * (0.1 + 0.8 * strength * RISES * ages * (1.7 - ages))
    covers = 0.6 * strength * (1 - ages) * ramp(feet.real, 1.5, 3.5)  # none fills the screen
    return Plume(centres, size * (0.12 + 0.42 * ages), covers)


def spray_from_bikes(road: Road, step: float) -> None:
    daylight = the(Daylight)
    color = daylight.haze.mix(WHITE.times(daylight.light), 0.5).paint()
    for entity, bike in the(DrawList).bikes.items():
        pose, ridden = esper.component_for_entity(entity, BikePose), esper.component_for_entity(entity, Bike)
        strength = strength_of(weather_at(ridden, road), ridden.speed * STEPS_PER_SECOND)
        if strength and abs(pose.foot) < REACH:
            aim = complex(pose.axes[2, FORWARD], pose.axes[2, RIGHT])
            tyre = pose.foot - (AXLE + 0.2) * aim
            centres, radii, covers = plume(tyre, aim, pose.origin[UP], 1.0, strength, step + entity)
            bike.effects.append(puffs(centres, radii, covers[:, None] * color, bike, RIM))


def spray_from_vehicles(road: Road, step: float) -> None:
    owners, plumes = [], []
    for vehicle in vehicles_in_sight(REACH):
        strength = strength_of(road.weather.at(vehicle.path), vehicle.speed)
        strength *= clamp(3 - 3 * abs(vehicle.foot) / REACH)
        for side in (-WHEELS, WHEELS) if strength else ():
            tyre = vehicle.foot + vehicle.aim * complex(vehicle.tail.real, side * vehicle.tail.imag)
            size = SIZE * vehicle.tail.imag
            plumes.append(plume(tyre, vehicle.aim, vehicle.rise, size, strength, step + 3 * side))
            owners.append(vehicle.row)
    if plumes:
        centres, radii, covers = map(np.array, zip(*plumes, strict=True))
        scatter(PUFF, particles(np.array(owners), centres, radii, MIST, covers))


class ThrowSpray(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if road.spells:
            spray_from_bikes(road, the(Moment).step)
            spray_from_vehicles(road, the(Moment).step)

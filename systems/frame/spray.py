"""Throw spray, or powder, from the tyres of every bike and vehicle on a wet road.

Reads Bike, BikePose, Camera, Daylight, Feel, Moment, Road, Sightings, Truck and Vehicle;
writes DrawList and Renderings.
"""

from typing import NamedTuple

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import BikePose, Daylight, Feel, Moment
from components.level import Road
from components.ride import Bike
from components.values.bike_art import AXLE
from components.values.color import WHITE
from components.values.numbers import clamp, jumble, ramp
from components.values.spaces import FORWARD, RIGHT, UP, Floats
from components.values.weather import Weather
from components.world import the
from systems.common.bike import weather_at
from systems.common.puffs import puffs

COUNT, LIFE = 8, 11.0  # puffs from a tyre, and the steps that each lasts
PHASES, SIDEWAYS, RISES = np.arange(COUNT) / COUNT, 2 * jumble(COUNT, 40) - 1, 0.5 + jumble(COUNT, 41)
FROM_SPEED, FULL_SPEED = 4.0, 24.0  # metres a second
REACH = 90.0
RIM = 0.15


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
    feet = tyre + aim * size * ages * (-2.2 * strength + 0.4j * SIDEWAYS)
    centres = np.empty((COUNT, 3))
    centres[:, RIGHT], centres[:, FORWARD] = feet.imag, feet.real
    centres[:, UP] = rise + size * (0.1 + 0.5 * strength * RISES * ages * (1.7 - ages))
    covers = 0.5 * strength * (1 - ages) * ramp(feet.real, 1.5, 3.5)  # none fills the screen
    return Plume(centres, size * (0.1 + 0.3 * ages), covers)


class ThrowSpray(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.spells:
            return
        daylight, step = the(Daylight), the(Moment).step
        color = daylight.haze.mix(WHITE.times(daylight.light), 0.5)
        for entity, bike in the(DrawList).bikes.items():
            pose, feel = (esper.component_for_entity(entity, each) for each in (BikePose, Feel))
            strength = strength_of(weather_at(esper.component_for_entity(entity, Bike), road), feel.speed)
            if strength and abs(pose.foot) < REACH:
                aim = complex(pose.axes[2, FORWARD], pose.axes[2, RIGHT])
                tyre = pose.foot - (AXLE + 0.2) * aim
                centres, radii, covers = plume(tyre, aim, pose.origin[UP], 1.0, strength, step + entity)
                bike.effects.append(puffs(centres, radii, covers[:, None] * color.paint(), bike, RIM))

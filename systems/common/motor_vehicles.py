"""The cars, vans, tractors and trucks that are in sight."""

import cmath
from collections.abc import Iterator
from typing import NamedTuple

import esper

from components.frame import Camera, Sightings
from components.level import Road
from components.movers import Truck
from components.scenery import Layer
from components.traffic import Chassis, Vehicle
from components.values.numbers import STEPS_PER_SECOND
from components.world import the

# As a complex number: metres ahead of the middle of a truck, and right of it, to its right-hand corners.
TRUCK_TAIL, TRUCK_NOSE = -4.2 + 1.2j, 7.7 + 1.2j


class SeenVehicle(NamedTuple):
    row: int
    """Of the Sightings."""
    foot: complex
    aim: complex
    """A metre the way that it faces. Both are as the camera sees them."""
    rise: float
    """Of the road under it, above the eye."""
    tail: complex
    nose: complex
    path: float
    speed: float
    """Metres a second."""
    is_braking: bool
    is_truck: bool


def vehicles_in_sight(reach: float) -> Iterator[SeenVehicle]:
    sightings, camera, route = the(Sightings), the(Camera), the(Road).route
    things = sightings.things
    for row in ((things["layer"] == Layer.TRUCK) & (sightings.distances < reach)).nonzero()[0].tolist():
        entity = int(things["entity"][row])
        if truck := esper.try_component(entity, Truck):
            tail, nose = TRUCK_TAIL, TRUCK_NOSE
            path, speed, braking = route.path_at(truck.distance), truck.speed, truck.braking
        elif vehicle := esper.try_component(entity, Vehicle):
            chassis = esper.component_for_entity(entity, Chassis)
            nose = complex(chassis.half_length, chassis.half_width)
            tail, path, speed, braking = -nose.conjugate(), vehicle.path, vehicle.speed, vehicle.braking
        else:
            continue
        yield SeenVehicle(
            row,
            complex(sightings.feet[row]),
            cmath.rect(1, things["bearing"][row] - camera.heading),
            float(things["ground"][row]) - camera.eye[2],
            tail,
            nose,
            path,
            speed * STEPS_PER_SECOND,
            braking,
            bool(truck),
        )

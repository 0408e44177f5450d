"""Share the tyres' grip between turning, and braking or pulling, in sport handling.

Reads Bike, Footing, Racer, Replayed, Rival, Road and Sport; writes Controls and Tyres.
"""

import math

import esper

from components.level import Road
from components.race import ACCELERATION_NOTCH, LEAN_NOTCH, Racer, Rival
from components.ride import Bike, Controls, Footing, Replayed, Sport, Tyres
from components.world import the
from systems.common.bike import grip_under
from systems.common.forces import AIR, BRAKES, LEAST_PULL, SLIDING, lean_for, pull, resistance, sideways_at


def lengthways(speed: float, sideways: float, controls: Controls, grip: float) -> float:
    """What the levers ask of the tyres. The throttle gets only the grip that the turn leaves."""
    if controls.brake:
        return -controls.brake * BRAKES * grip
    spare = math.sqrt(max(grip**2 - sideways**2, 0))
    return min(controls.throttle * pull(speed, grip), max(spare * Tyres.WARNING, LEAST_PULL * grip))


def share(bike: Bike, controls: Controls, slope: float, grip: float) -> None:
    """Asked for more than they have, the tyres give less of each, and the bike runs wide."""
    sideways = sideways_at(controls.lean)
    force = lengthways(bike.speed, sideways, controls, grip)
    given = min(1, SLIDING * grip / (math.hypot(sideways, force) or grip))
    controls.lean = lean_for(given * sideways)
    controls.acceleration = given * force - resistance(bike.speed, slope, not bike.on_road)


def notch(controls: Controls) -> None:
    """Never in the rider's favour."""
    controls.lean = math.trunc(controls.lean / LEAN_NOTCH) * LEAN_NOTCH
    controls.acceleration = math.floor(controls.acceleration / ACCELERATION_NOTCH) * ACCELERATION_NOTCH


class ShareGrip(esper.Processor):
    def process(self) -> None:
        for entity, (_, bike, controls, tyres) in esper.get_components(Sport, Bike, Controls, Tyres):
            slope = esper.component_for_entity(entity, Footing).slope
            grip = grip_under(bike, the(Road))
            racer = esper.try_component(entity, Racer)
            tow = racer.shelter * AIR * bike.speed**2 if racer else 0.0
            if not esper.has_component(entity, Replayed):
                share(bike, controls, slope, grip)
                controls.acceleration += tow
                if esper.has_component(entity, Rival):
                    notch(controls)
            # From what is recorded, so that a replay shows the same.
            force = controls.acceleration - tow + resistance(bike.speed, slope, not bike.on_road)
            tyres.load = math.hypot(sideways_at(controls.lean), force) / grip if bike.speed else 0.0

"""The bikes of a race."""

import esper

from components.frame import View
from components.race import Racer, Rival
from components.ride import Bike, Clock, Sport
from components.values.livery import LIVERIES, Livery
from components.values.numbers import METRES_A_SECOND, STEPS_PER_SECOND, clamp
from components.world import the
from systems.common.riders import of_player, player_entity

GENTLEST = 0.45  # the force of the slightest touch
HARD_NUDGE = 4 * METRES_A_SECOND  # the closing speed whose force is 1
PARKED_AFTER = 20 * STEPS_PER_SECOND


def rival_entities() -> list[int]:
    """From the front of the grid."""
    return [entity for entity, _ in sorted(esper.get_component(Rival), key=lambda each: each[1].slot)]


def pacesetters() -> list[Bike]:
    """The bikes that traffic keeps up with: a race's that are out, or the player's."""
    return [bike for _, (_, _, bike) in esper.get_components(Racer, Sport, Bike)] or [of_player(Bike)]


def leading_entity() -> int:
    """With no race, the player's."""
    racers = esper.get_components(Racer, Bike)
    return max(racers, key=lambda each: each[1][1].distance)[0] if racers else player_entity()


def leading_bike() -> Bike:
    return esper.component_for_entity(leading_entity(), Bike)


def is_parked(entity: int) -> bool:
    """A racer who is no rival has stood still for longer than any crash would keep them."""
    stood = the(Clock).step - esper.component_for_entity(entity, Racer).moved_at
    return stood > PARKED_AFTER and not esper.has_component(entity, Rival)


def livery_of(entity: int) -> Livery:
    rival = esper.try_component(entity, Rival)
    return LIVERIES[rival.number] if rival else the(View).livery


def nudge_force(racer: Racer) -> float:
    """Of its last touch, up to 1."""
    return GENTLEST + (1 - GENTLEST) * clamp(racer.touch_speed / HARD_NUDGE)

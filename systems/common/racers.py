"""The bikes of a race."""

import esper

from components.race import Racer, Rival
from components.ride import Bike, Sport
from systems.common.riders import of_player, player_entity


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

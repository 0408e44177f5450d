"""Each person as animals notice them, on the bike or off it."""

from typing import NamedTuple

import esper

from components.photographer import Photographer
from components.ride import Bike, Controls


class Presence(NamedTuple):
    place: complex
    speed: float
    """Metres a step."""
    is_afoot: bool = False
    is_crouched: bool = False
    is_engine_cut: bool = False
    """It always is while they are afoot."""
    horn: bool = False


def presence_of(entity: int) -> Presence:
    """Of a bike's rider."""
    bike, person = esper.component_for_entity(entity, Bike), esper.component_for_entity(entity, Photographer)
    is_crouched, horn = person.crouch > 0.5, esper.component_for_entity(entity, Controls).horn
    if person.place is None:
        return Presence(bike.place, bike.speed, False, is_crouched, person.is_engine_cut, horn)
    return Presence(person.place, abs(person.stride), True, is_crouched, True, horn)


def presences() -> list[Presence]:
    return [presence_of(entity) for entity, _ in esper.get_component(Photographer)]

"""Rules 1: move each roaming animal toward its target.

Reads Bike, Clock, Kind, Road and Sprite; writes Placed and Roaming.
"""

import esper

from components.animals import ORDINARY, Doing
from components.level import Road
from components.ride import Clock
from components.roaming import Roaming
from components.scenery import Kind, Placed, Sprite
from components.values.numbers import toward
from components.world import the
from systems.common.riders import nearest_bike

GATHERING = 8  # steps from standing to its pace, and back
SIDEWAYS = 0.12  # how far across the rider's line of sight it must be going before it turns to face that way
ELBOW_ROOM = 0.8  # metres that it leaves round the bike


def advance(state: Roaming, bike: complex, girth: float, step: int) -> float:
    """Returns the metres that it went."""
    way = state.target - state.place
    left, sight = abs(way), state.place - bike
    wanted = min(state.pace, max(3 * left / GATHERING, state.pace / 4))
    state.speed = min(toward(state.speed, wanted, state.pace / GATHERING), left)
    place = state.target if state.speed == left else state.place + way * (state.speed / left)
    if abs(place - bike) < min(girth + ELBOW_ROOM, abs(sight)):
        state.speed = 0.0
        return 0.0
    rightward = (way * sight.conjugate()).imag / (left * abs(sight) or 1)
    if abs(rightward) > SIDEWAYS:
        state.mirrored = rightward > 0
    state.place, gone = place, state.speed
    if place == state.target:
        state.speed, state.since = 0.0, step
    return gone


class MoveAnimals(esper.Processor):
    def process(self) -> None:
        if not (roaming := esper.get_component(Roaming)):
            return
        route, step = the(Road).route, the(Clock).step
        for entity, state in roaming:
            if state.place == state.target or (step < state.sets_off and not state.speed):
                state.speed = 0.0
                continue
            kind = esper.component_for_entity(entity, Kind)
            height = esper.component_for_entity(entity, Sprite).height
            species, placed = kind.species or ORDINARY, esper.component_for_entity(entity, Placed)
            stride = species.run_stride if state.gait is Doing.RUNNING else species.walk_stride
            bike = nearest_bike(state.place).place
            state.strides += advance(state, bike, kind.girth * height, step) / (stride * height)
            point = route.on_segment(placed.segment, state.place)
            placed.along, placed.across = point.real, point.imag

"""Ride each ghost along its trail, from the start of the player's lap, or of a race.

Reads Clock, Racer, Road and Timing; writes GhostRider, Placed and Sprite.
"""

import esper

from components.level import Road
from components.movers import GhostRider
from components.race import Racer
from components.ride import Clock, Timing
from components.scenery import Placed, Sprite
from components.world import the
from systems.common.riders import of_player


class MoveGhosts(esper.Processor):
    def process(self) -> None:
        for _, (ghost, placed, sprite) in esper.get_components(GhostRider, Placed, Sprite):
            if ghost.trail is None:
                ghost.distance, sprite.opacity = None, 0.0
                continue
            route = the(Road).route
            is_by_lap = route.loop and not esper.get_component(Racer)
            step = the(Clock).step - (of_player(Timing).lap_start if is_by_lap else 0)
            north, east, heading, lean, distance = ghost.trail[min(step, len(ghost.trail) - 1)].tolist()
            placed.move(route, complex(north, east), heading, distance)
            ghost.distance, sprite.tilt, sprite.opacity = distance, lean, 1.0

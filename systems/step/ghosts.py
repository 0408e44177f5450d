"""Ride each ghost along its trail, from the start of the player's lap.

Reads Clock, Player, Road and Timing; writes GhostRider, Placed and Sprite.
"""

import esper

from components.level import Road
from components.movers import GhostRider
from components.ride import Clock, Player, Timing
from components.scenery import Placed, Sprite
from components.world import the


class MoveGhosts(esper.Processor):
    def process(self) -> None:
        for _, (ghost, placed, sprite) in esper.get_components(GhostRider, Placed, Sprite):
            if ghost.trail is None:
                ghost.distance, sprite.opacity = None, 0.0
                continue
            route = the(Road).route
            for _, (_, timing) in esper.get_components(Player, Timing):
                step = the(Clock).step - (timing.lap_start if route.loop else 0)
                north, east, heading, lean, distance = ghost.trail[min(step, len(ghost.trail) - 1)].tolist()
                placed.move(route, complex(north, east), heading, distance)
                ghost.distance, sprite.tilt, sprite.opacity = distance, lean, 1.0

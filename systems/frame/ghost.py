"""Ride the best lap beside the player.

Reads Ghost, Timing, Moment and Camera; writes Placed, Sprite and Ghost.
"""

import cmath
import math

import esper

from components.frame import Camera, Ghost, Moment
from components.level import Road
from components.ride import Timing
from components.scenery import Haunting, Placed, RiderPose, Sprite
from components.values.numbers import clamp, wrapped
from components.world import the

OPACITY = 0.7
FADES_WITHIN = 8.0  # metres, so that it never blocks the view
POSES = ((15, RiderPose.BACK), (60, RiderPose.QUARTER), (135, RiderPose.SIDE), (181, RiderPose.FRONT))


class PoseGhost(esper.Processor):
    def process(self) -> None:
        ghost = the(Ghost)
        ghost.distance = None
        for _, (_, placed, sprite) in esper.get_components(Haunting, Placed, Sprite):
            if ghost.trail is None:
                sprite.opacity = 0.0
                continue
            route, camera = the(Road).route, the(Camera)
            lap_start = the(Timing).lap_start if route.loop else 0
            step = clamp(the(Moment).step - lap_start, 0, len(ghost.trail) - 1)
            before, after = ghost.trail[math.floor(step)], ghost.trail[math.ceil(step)]
            north, east, _, lean, distance = (before + (after - before) * (step % 1)).tolist()
            place, heading = complex(north, east), before[2] + wrapped(after[2] - before[2]) * (step % 1)
            ghost.distance = distance
            placed.move(route, place, heading, distance)

            gap, sight_line = cmath.polar(place - camera.place)
            aspect = wrapped(heading - sight_line)
            sprite.pose = next(pose for within, pose in POSES if math.degrees(abs(aspect)) < within)
            sprite.mirrored, sprite.tilt = aspect > 0, lean * math.cos(aspect)
            sprite.opacity = OPACITY * clamp(1.3 * gap / FADES_WITHIN - 0.3)

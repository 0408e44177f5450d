"""Fly each bird from perch to perch. Reads Encounter and Flight; writes Placed and Sprite."""

import esper

from components.movers import Encounter
from components.scenery import Flight, Placed, Sprite
from systems.common.bird import bird_place, bird_pose


class MoveBirds(esper.Processor):
    def process(self) -> None:
        for _, (flight, encounter, placed, sprite) in esper.get_components(Flight, Encounter, Placed, Sprite):
            placed.along, placed.across, placed.lift = bird_place(encounter.frame, flight)
            sprite.pose = bird_pose(encounter.frame).value

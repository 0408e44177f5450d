"""Start each cat and bird so that it ends just ahead of the rider.

Reads Bike and Programme; writes Encounters.
"""

import esper

from components.level import Programme, Road, cues_between
from components.ride import Bike, Clock, Encounters
from components.scenery import Crossing, Flight
from components.values.pace import TOP_SPEED
from components.world import the

EARLIEST = Flight.GAP + Crossing.FRAMES * TOP_SPEED  # no encounter starts further ahead than this
MIN_GAP = 0.1  # the cat is across by the time that the bike is this close
KEPT_STEPS = 150  # outlasts the cat's pull on the lens


def hurried(began: int, step: int, ahead: float, speed: float) -> int:
    """Move a cat's start earlier, if the bike has sped up and would otherwise reach it mid-road."""
    steps_left = int(max(ahead - MIN_GAP, 0) / speed)
    return min(began, step + steps_left - Crossing.FRAMES) if step - began < Crossing.FRAMES else began


class StartEncounters(esper.Processor):
    def process(self) -> None:
        bike, encounters, step, route = the(Bike), the(Encounters), the(Clock).step, the(Road).route
        began = dict(encounters.began)
        stretch = min(encounters.furthest, bike.distance), bike.distance + EARLIEST
        for lap, cue in cues_between(the(Programme).encounters, route, *stretch) if bike.speed else ():
            key, distance = (lap, cue.entity), lap * route.length + cue.distance
            if distance < encounters.furthest or not esper.entity_exists(cue.entity):
                continue
            ahead = distance - bike.distance
            act = Crossing if esper.has_component(cue.entity, Crossing) else Flight
            if key not in began and ahead <= act.GAP + act.FRAMES * bike.speed:
                began[key] = step
            if key in began and act is Crossing:
                began[key] = hurried(began[key], step, ahead, bike.speed)
        encounters.furthest = max(encounters.furthest, bike.distance)

        if began:
            stretch = encounters.furthest, encounters.furthest + EARLIEST
            still_ahead = {
                (lap, cue.entity) for lap, cue in cues_between(the(Programme).encounters, route, *stretch)
            }
            began = {
                key: start for key, start in began.items() if key in still_ahead or step - start < KEPT_STEPS
            }
        if began != encounters.began:
            encounters.began = began

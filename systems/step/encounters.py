"""Start each cat and bird so that it ends just ahead of the leading bike, and count its frames.

Reads Bike, Clock, Crossing, LastStep, Player, Racer, Road and RouteTriggers; writes Encounter and Progress.
"""

import esper

from components.level import Road
from components.movers import ACTS, Act, Encounter
from components.ride import Bike, Clock, LastStep, Player, Progress
from components.scenery import Crossing, Flight
from components.values.numbers import TOP_SPEED
from components.values.route import Route
from components.world import the
from systems.common.racers import leading_entity
from systems.common.triggers import RouteTriggers, Trigger

EARLIEST = Flight.GAP + Crossing.FRAMES * TOP_SPEED  # no encounter starts further ahead than this
MIN_GAP = 0.1  # the cat is across by the time that the bike is this close
KEPT_STEPS = 150  # longer than the lens stays wide for a cat


def hurried(began: int, step: int, ahead: float, speed: float) -> int:
    """Move a cat's start earlier, if the bike has sped up and would otherwise reach it mid-road."""
    steps_left = int(max(ahead - MIN_GAP, 0) / speed)
    return min(began, step + steps_left - Crossing.FRAMES) if step - began < Crossing.FRAMES else began


def begin(encounter: Encounter, act: Act, lap: int, ahead: float, speed: float, step: int) -> None:
    if lap not in encounter.began and ahead <= act.GAP + act.FRAMES * speed:
        encounter.began[lap] = step
    if lap in encounter.began and act is Crossing:
        encounter.began[lap] = hurried(encounter.began[lap], step, ahead, speed)


def count_frame(
    encounter: Encounter, trigger: Trigger, route: Route, distance: float, furthest: float, step: int
) -> None:
    """On a loop, it shows as it is on the lap that brings it closest to the rider."""
    encounter.began = {
        lap: began
        for lap, began in encounter.began.items()
        if step - began < KEPT_STEPS or lap * route.length + trigger.distance >= furthest
    }
    lap = max(round((distance - trigger.distance) / route.length), 0) if route.loop else 0
    if lap in encounter.began:
        encounter.frame = step - encounter.began[lap]
    else:
        is_past = lap * route.length + trigger.distance < furthest
        encounter.frame = Encounter.OVER if is_past else Encounter.WAITING


def _wake(entity: int) -> Encounter:
    if not (encounter := esper.try_component(entity, Encounter)):
        esper.add_component(entity, encounter := Encounter())
    return encounter


class StartEncounters(esper.Processor):
    def process(self) -> None:
        triggers, route, step = the(RouteTriggers), the(Road).route, the(Clock).step
        leader = leading_entity()
        for _, (_, progress) in esper.get_components(Player, Progress):
            bike, last = (
                esper.component_for_entity(leader, Bike),
                esper.component_for_entity(leader, LastStep),
            )
            before, progress.furthest = progress.furthest, max(progress.furthest, bike.distance)
            awake = set()
            for act in ACTS:
                for lap, trigger in triggers.between(act, before, progress.furthest + EARLIEST):
                    awake.add(trigger.entity)
                    encounter = _wake(trigger.entity)
                    if bike.speed:
                        ahead = lap * route.length + trigger.distance - bike.distance
                        begin(encounter, act, lap, ahead, bike.speed, step)
                if route.loop:  # those half a lap away are reset for the coming lap
                    low, high = sorted((last.distance + route.length / 2, bike.distance + route.length / 2))
                    for _, trigger in triggers.between(act, low - 1, high + 1):
                        awake.add(trigger.entity)
                        _wake(trigger.entity)

            for entity, encounter in esper.get_component(Encounter):
                act = Crossing if esper.has_component(entity, Crossing) else Flight
                own = triggers.trigger_of(act, entity)
                if own and (encounter.began or entity in awake):
                    count_frame(encounter, own, route, bike.distance, progress.furthest, step)
                else:
                    esper.remove_component(entity, Encounter)

"""Rules 1: now and then, send a herd over the road ahead of a bike, while all have room to stop.

Reads Bike, Chassis, Clock, Habitat, Herds, Road, Rules and Vehicle; writes Mood, RoadBlocks and Roaming.
"""

import esper

from components.animals import Doing, Herd, RoadBlocks
from components.level import Road
from components.ride import Bike, Clock, Rules
from components.roaming import Mood, Roaming
from components.values.chance import hashed
from components.values.route import Route
from components.world import the
from systems.common.crossing_room import LIKELIHOOD, TROT, all_can_wait, far_side, is_approached
from systems.common.roaming import awake_herds, pace_of, places_of, send, states_of


def consider(herd: Herd, mood: Mood, bike: Bike, route: Route, step: int) -> None:
    if not is_approached(herd, bike, route):
        return
    mood.may_cross, states = False, states_of(herd)
    is_willing = hashed(31, herd.leader, step) < LIKELIHOOD and states[0].then is not Doing.LYING
    if not (is_willing and (plan := far_side(herd, places_of(states), route))):
        return
    ends, start, end = plan
    if all_can_wait(bike, route, start, end):
        mood.crossing = start, end
        for state, mother, target in zip(states, herd.mothers, ends.tolist(), strict=True):
            whim = hashed(32, herd.members[mother], step)
            send(state, target, Doing.WALKING, TROT * pace_of(herd, Doing.WALKING), step + int(30 * whim))


def _have_arrived(states: list[Roaming]) -> bool:
    return all(state.place == state.target for state in states)


class CrossRoad(esper.Processor):
    def process(self) -> None:
        if the(Rules).number > 1:
            return
        step, stretches = the(Clock).step, []
        for herd, mood in awake_herds():
            if mood.crossing and _have_arrived(states_of(herd)):
                mood.crossing, mood.until = None, step + 240
            elif mood.may_cross and step % 4 == 1 and not herd.afloat and step >= mood.wary_until:
                for _, bike in esper.get_component(Bike):
                    if mood.may_cross:
                        consider(herd, mood, bike, the(Road).route, step)
            if mood.crossing:
                stretches.append(mood.crossing)
        the(RoadBlocks).stretches = stretches

"""Say what each animal that roams by rules 1 is about. Those rules know no heading, so it turns as it goes.

Reads Bike, Clock and Roaming; writes Conduct.
"""

import cmath

import esper

from components.animals import Conduct, Doing
from components.ride import Clock
from components.roaming import Roaming
from components.values.numbers import clamp, toward, wrapped
from components.world import the
from systems.common.activities import gaze_toward
from systems.common.animals import busy_with
from systems.common.idling import attention_at, pastime_at
from systems.common.riders import nearest_bike

TURN, GLANCE = 0.15, 0.1  # radians a step; and the share of its attention


def turn(conduct: Conduct, state: Roaming) -> None:
    way = state.target - state.place
    wanted = wrapped(cmath.phase(way) - conduct.heading) if way else 0.0
    conduct.turning = toward(conduct.turning, clamp(wanted / 3, -TURN, TURN), TURN / 4)
    conduct.heading += conduct.turning


class FollowRoaming(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, (state, conduct) in esper.get_components(Roaming, Conduct):
            busy = busy_with(state)
            conduct.begin(busy or pastime_at(entity, step, None, False)[0], step)
            turn(conduct, state)
            conduct.place, conduct.speed = state.place, state.speed
            way = nearest_bike(state.place).place - state.place
            is_idle = not busy and conduct.doing is not Doing.RARE
            attention = 1.0 if busy is Doing.LOOKING else is_idle * attention_at(entity, abs(way))
            conduct.attention = toward(conduct.attention, attention, GLANCE)
            conduct.gaze = gaze_toward(way, conduct.heading)

"""Blend the last two steps. Reads LastStep, the carried components and View; writes Moment."""

import esper

from components.frame import Moment, View
from components.ride import Bike, Clock, Eyes, LastStep, Truck
from components.values.numbers import wrapped
from components.values.pace import TOP_SPEED
from components.world import the


class BlendSteps(esper.Processor):
    def process(self) -> None:
        moment, last, bike, eyes, step = the(Moment), the(LastStep), the(Bike), the(Eyes), the(Clock).step
        jumped = abs(bike.place - last.place) > 2 * TOP_SPEED
        back = 0.0 if jumped or not step else 1 - the(View).blend
        moment.step = step - back
        moment.place = bike.place + (last.place - bike.place) * back
        moment.heading = bike.heading + wrapped(last.heading - bike.heading) * back
        moment.lean = bike.lean + (last.lean - bike.lean) * back
        moment.distance = bike.distance + (last.distance - bike.distance) * back
        moment.gaze = eyes.gaze + (last.gaze - eyes.gaze) * back
        moment.depth = eyes.depth + (last.depth - eyes.depth) * back
        for _, truck in esper.get_component(Truck):
            moment.truck_distance = truck.distance + (last.truck_distance - truck.distance) * back

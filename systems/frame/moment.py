"""Interpolate the player's bike between the last two steps.

Reads Bike, Clock, Eyes, Footing, LastStep, Player, Truck and View; writes Moment.
"""

import esper

from components.frame import Moment, View
from components.movers import Truck
from components.ride import Bike, Clock, Eyes, Footing, LastStep, Player
from components.values.numbers import wrapped
from components.values.pace import TOP_SPEED
from components.world import the


class BlendSteps(esper.Processor):
    def process(self) -> None:
        moment, step = the(Moment), the(Clock).step
        for _, (_, bike, eyes, last) in esper.get_components(Player, Bike, Eyes, LastStep):
            jumped = abs(bike.place - last.place) > 2 * TOP_SPEED
            moment.lag = lag = 0.0 if jumped or not step else 1 - the(View).blend
            moment.step = step - lag
            moment.place = bike.place + (last.place - bike.place) * lag
            moment.heading = bike.heading + wrapped(last.heading - bike.heading) * lag
            moment.lean = bike.lean + (last.lean - bike.lean) * lag
            moment.distance = bike.distance + (last.distance - bike.distance) * lag
            moment.gaze = eyes.gaze + (last.gaze - eyes.gaze) * lag
            moment.attention = eyes.attention + (last.attention - eyes.attention) * lag
        for _, (_, footing, last) in esper.get_components(Player, Footing, LastStep):
            moment.elevation = footing.elevation + (last.elevation - footing.elevation) * moment.lag
            moment.pitch = footing.pitch + (last.pitch - footing.pitch) * moment.lag
        for _, truck in esper.get_component(Truck)[:1]:
            moment.truck_distance = truck.distance - truck.speed * moment.lag

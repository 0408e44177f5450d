"""Work out what each rider feels, for the cameras and the bikes to show.

Reads Bike, Controls, Followed, Moment, Player, Racer, Road, Sport, Tyres and View; writes Feel.
In a view with no effects, the followed rider feels nothing.
"""

import math

import esper

from components.frame import Moment, View
from components.level import Road
from components.race import Racer
from components.ride import Bike, Controls, Handling, Tyres
from components.shown_bike import Feel
from components.values.numbers import STEPS_PER_SECOND, clamp, ease
from components.world import the
from systems.common.bike import surface_under
from systems.common.forces import SLIDING
from systems.common.racers import nudge_force
from systems.common.riders import followed, handling_of

RUSH_FROM, FULL_RUSH = 12.0, 70.0  # metres a second
FULL_SHAKE_AT = 12.0  # the same
COASTING, FULL_BRAKE = -0.0025, -0.03  # accelerations; drag alone lights no lamp
SQUAT = 0.35  # how far the forks rise under power, as a share of their dive
NUDGE_STEPS = 12.0
FORK_STEPS = 3.5  # in which they go most of the way
LONGEST_GAP = 6.0  # steps between frames; any more is a seek, and the forks are shown settled


def braking(controls: Controls, handling: Handling) -> float:
    """Release 1's replays kept no brake, so in classic it is also told from the slowing."""
    if handling is Handling.SPORT or controls.brake:
        return controls.brake
    return clamp((controls.acceleration - COASTING) / (FULL_BRAKE - COASTING))


class FeelRide(esper.Processor):
    def process(self) -> None:
        step, unfelt = the(Moment).step, None if the(View).has_effects else followed()
        for entity, (feel, bike, controls, tyres) in esper.get_components(Feel, Bike, Controls, Tyres):
            if entity == unfelt:
                feel.speed = feel.rush = feel.brake = feel.throttle = 0.0
                feel.rough = feel.strain = feel.slide = feel.dive = feel.nudge = feel.shelter = 0.0
                continue
            feel.speed = bike.speed * STEPS_PER_SECOND
            moving = clamp(feel.speed / FULL_SHAKE_AT)
            feel.rush = ease(clamp((feel.speed - RUSH_FROM) / (FULL_RUSH - RUSH_FROM)))
            feel.brake, feel.throttle = braking(controls, handling_of(entity)), controls.throttle
            feel.rough = moving * surface_under(bike, the(Road)).roughness
            feel.strain = moving * clamp((tyres.load - Tyres.WARNING) / (1 - Tyres.WARNING))
            feel.slide = moving * clamp((tyres.load - 1) / (SLIDING - 1))
            if racer := esper.try_component(entity, Racer):
                feel.nudge = nudge_force(racer) * clamp(1 - (step - racer.touched_at) / NUDGE_STEPS)
                feel.shelter = racer.shelter / Racer.FULL_SHELTER

            # Keys brake all at once, so the forks ease from where the last frame had them.
            settled, gap = moving * (feel.brake - SQUAT * feel.throttle), step - feel.step
            left = math.exp(-gap / FORK_STEPS) if 0 <= gap <= LONGEST_GAP else 0.0
            feel.dive, feel.step = settled + left * (feel.dive - settled), step

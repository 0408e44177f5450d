"""Now and then, have a rival brake too late or miss a gear.

Reads Bike, Clock, Controls, Race, Rival and Sport; writes Tactics.
"""

import esper

from components.race import Mistake, Race, Rival, Tactics
from components.ride import Bike, Clock, Controls, Sport
from components.values.chance import hashed
from components.values.numbers import METRES_A_SECOND, STEPS_PER_SECOND
from components.world import the

EVERY = 10  # steps between chances
SETTLING_IN = 150  # steps from the start, or from a mistake, in which they make none
HARD_ON_BRAKES, ON_THE_GAS = 0.3, 0.4
WEIGHTS = {Mistake.LATE_BRAKING: 3.0, Mistake.MISSED_GEAR: 0.7}  # far less of a lap is spent braking
QUICK = 12 * METRES_A_SECOND


def possible_mistake(bike: Bike, controls: Controls, tactics: Tactics) -> Mistake | None:
    if bike.speed < QUICK:
        return None
    if controls.brake > HARD_ON_BRAKES and not tactics.blocker:
        return Mistake.LATE_BRAKING
    return Mistake.MISSED_GEAR if controls.throttle > ON_THE_GAS else None


class MakeMistakes(esper.Processor):
    def process(self) -> None:
        if (step := the(Clock).step) % EVERY:
            return
        for entity, (rival, _, bike, tactics) in esper.get_components(Rival, Sport, Bike, Tactics):
            controls = esper.component_for_entity(entity, Controls)
            mistake = possible_mistake(bike, controls, tactics)
            if mistake and step - max(tactics.mistake_step, 0) > SETTLING_IN:
                likelihood = rival.character.errors * WEIGHTS[mistake] * EVERY / (60 * STEPS_PER_SECOND)
                if hashed(the(Race).seed, rival.number, step) < likelihood:
                    tactics.mistake, tactics.mistake_step = mistake, step

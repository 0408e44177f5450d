"""Show each racer who has finished an open road rolling on, to park beyond the line in their order.

Reads Bike, Followed, Land, Player, Racer and Road; writes Moment.
The ride itself stops a bike dead on the line, and the player's own view stays there.
"""

import cmath
import math

import esper
import numpy as np

from components.frame import Moment
from components.level import Land, Road
from components.race import Racer
from components.values.run_on import RunOn
from components.world import the
from systems.common.riders import followed, player_entity

FURTHEST, SPACING, ASIDE = 30.0, 3.5, 1.3  # metres: to the winner's place, on to the next, and off the middle


def roll(moment: Moment, racer: Racer, steps: float, rank: int, run_on: RunOn, road: Road) -> None:
    route, way = road.route, FURTHEST - SPACING * rank
    share = 1 - math.exp(-racer.speed * steps / way)
    paths = np.append(0, run_on.paths.mean(axis=1) - route.path_length)
    middles = np.append(route.centre(route.path_length), run_on.middles)
    here, ahead = np.interp((share * way, share * way + 3), paths, middles).tolist()
    across = ((moment.place - middles[0]) * cmath.rect(1, -cmath.phase(middles[1] - middles[0]))).imag
    moment.heading, moment.lean = cmath.phase(ahead - here), 0.0
    moment.place = here + 1j * cmath.rect(across + share * ((-1) ** rank * ASIDE - across), moment.heading)
    moment.elevation = float(np.interp(share * way, paths, [moment.elevation, *run_on.heights.mean(axis=1)]))


class RollOutFinishers(esper.Processor):
    def process(self) -> None:
        home = sorted(
            (racer.finished_at, entity, racer)
            for entity, racer in esper.get_component(Racer)
            if racer.finished_at is not None
        )
        if not home or (road := the(Road)).route.loop:
            return
        for run_on in the(Land).run_ons:
            if run_on.paths.max() > road.route.path_length + FURTHEST:
                for rank, (finished_at, entity, racer) in enumerate(home):
                    if entity != player_entity() or entity != followed():
                        moment = the(Moment).of(entity)
                        roll(moment, racer, max(moment.step - finished_at, 0), rank, run_on, road)

"""Shelter each racer who is close behind another from the air. Reads Bike and Sport; writes Racer."""

import cmath

import esper

from components.race import Racer
from components.ride import Bike, Sport
from components.values.numbers import METRES_A_SECOND, clamp

LENGTH = 40.0  # metres in which a wake dies away
CORE, SPREAD = 0.9, 0.02  # metres either side at which it is half as strong, and more for each metre back
FULL_FROM = 20 * METRES_A_SECOND  # a slower bike makes less of a hole in the air


def shelter_behind(leader: Bike, bike: Bike) -> float:
    seen = (leader.place - bike.place) * cmath.rect(1, -leader.heading)
    onward = cmath.rect(leader.speed, leader.heading - bike.heading).real
    in_line = clamp(1.5 - abs(seen.imag) / (CORE + SPREAD * abs(seen.real)))
    nearness = clamp(1 - seen.real / LENGTH) if seen.real > 1 else 0.0
    return Racer.FULL_SHELTER * in_line * nearness * clamp(onward / FULL_FROM)


class ShelterInSlipstream(esper.Processor):
    def process(self) -> None:
        racers = esper.get_components(Racer, Sport, Bike)
        for _, (racer, _, bike) in racers:
            ahead = (each for _, (_, _, each) in racers if 0 < each.distance - bike.distance < LENGTH)
            racer.shelter = max((shelter_behind(each, bike) for each in ahead), default=0.0)

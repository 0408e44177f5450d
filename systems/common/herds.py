"""What herds have in common, under either rules."""

from collections.abc import Sequence
from itertools import pairwise

import esper

from components.animals import Herd
from components.scenery import Placed
from components.values.route import Route
from components.values.spaces import Points
from systems.common.riders import nearest_bike

GIVING_WAY = 0.003  # metres a step each step: braking for a herd, which any bike can do on any slope
WAKES, SLEEPS = 380.0, 430.0  # metres from a bike to a herd's home, beyond its roam
WIDEST = 40.0  # metres from its leader's home to any other's
LARGEST = 24  # members; more make another herd


def split_into_herds(keys: Sequence[object], homes: Points) -> list[slice]:
    """A herd is animals with the same key, placed one after another and close together."""
    firsts = [0] if keys else []
    for number, key in enumerate(keys):
        first = firsts[-1]
        if key != keys[first] or number - first == LARGEST or abs(homes[number] - homes[first]) > WIDEST:
            firsts.append(number)
    return [slice(*ends) for ends in pairwise([*firsts, len(keys)])]


def gap_from_bikes(herd: Herd) -> float:
    """Metres from its home to the nearest."""
    return abs(herd.home - nearest_bike(herd.home).place)


def living(herd: Herd) -> list[tuple[int, complex]]:
    members = zip(herd.members, herd.starts.tolist(), strict=True)
    return [(entity, start) for entity, start in members if esper.entity_exists(entity)]


def send_home(herd: Herd, route: Route) -> None:
    for entity, start in living(herd):
        placed, point = esper.component_for_entity(entity, Placed), route.on_segment(herd.segment, start)
        placed.along, placed.across = point.real, point.imag

"""From how far the herd of an assignment notices a person. Replays of assignments depend on all of it."""

from typing import NamedTuple

from components.assignment import Assigned, Giveaway, Nerves
from components.values.numbers import STEPS_PER_SECOND
from components.values.weather import Weather
from systems.common.presence import Presence


class Senses(NamedTuple):
    bearable: float
    """The speed that they put up with, in m/s."""
    sensitivity: float
    """Metres sooner that they bolt, for each m/s more."""
    horn: float
    engine: float = 0.0
    outline: float = 0.0
    """Metres within which they bolt from each."""


SENSES = {
    Nerves.STEADY: Senses(9.0, 5.0, horn=50),
    Nerves.WARY: Senses(6.5, 8.0, horn=90),
    Nerves.SKITTISH: Senses(5.0, 12.0, horn=140, engine=42, outline=22),
}
FURTHEST = 140.0  # metres
COASTING = 0.45  # the share of the distance for speed that is left with the engine cut
MUFFLED = 0.3  # the share of every distance that the heaviest rain or snow takes


def noticed_within(person: Presence, assigned: Assigned, weather: Weather) -> tuple[float, Giveaway]:
    """Metres, and what carries that far. Rain and snow hide a person."""
    senses = SENSES[assigned.nerves]
    haste = min(senses.sensitivity * (person.speed * STEPS_PER_SECOND - senses.bearable), FURTHEST)
    is_striding = person.is_afoot and person.speed > 0 and not person.is_crouched
    reach, giveaway = max(
        (haste * (COASTING if person.is_engine_cut else 1), Giveaway.SPEED),
        (senses.engine * (not person.is_engine_cut), Giveaway.ENGINE),
        (senses.horn * (person.horn and assigned.fears_horn), Giveaway.HORN),
        (senses.outline * is_striding, Giveaway.OUTLINE),
    )
    return reach * (1 - MUFFLED * min(weather.precipitation, 1)), giveaway

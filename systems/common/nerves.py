"""From how far the herd of an assignment notices a person. Replays of assignments depend on all of it."""

from typing import NamedTuple

from components.assignment import Assigned, Giveaway, Nerves
from components.values.numbers import STEPS_PER_SECOND
from components.values.weather import Weather
from systems.common.presence import Presence


class Senses(NamedTuple):
    bearable: float
    """The speed that they put up with, in m/s."""
    touchiness: float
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
COASTING, MUFFLED = 0.45, 0.3  # of those distances: with the engine cut; and less for each whole fall


def noticed_within(person: Presence, herd: Assigned, weather: Weather) -> tuple[float, Giveaway]:
    """Metres, and what carries that far. Rain and snow hide a person."""
    senses = SENSES[herd.nerves]
    haste = min(senses.touchiness * (person.speed * STEPS_PER_SECOND - senses.bearable), FURTHEST)
    is_striding = person.is_afoot and person.speed > 0 and not person.is_crouched
    reach, giveaway = max(
        (haste * (COASTING if person.is_engine_cut else 1), Giveaway.SPEED),
        (senses.engine * (not person.is_engine_cut), Giveaway.ENGINE),
        (senses.horn * (person.horn and herd.fears_horn), Giveaway.HORN),
        (senses.outline * is_striding, Giveaway.OUTLINE),
    )
    return reach * (1 - MUFFLED * min(weather.rain + weather.snow, 1)), giveaway

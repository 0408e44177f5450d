"""The weathers that can be chosen for a ride, in place of its level's own."""

from enum import StrEnum

from components.values.weather import Spell

SHOWER = 900.0  # metres from the start of one shower to its end, and from there to the next, on a long road
STRENGTHS = 0.9, 0.45, 0.7  # of one shower after another


class WeatherChoice(StrEnum):
    """Records are filed under these spells, so once they are released they must not change."""

    CLEAR = "clear"
    RAIN = "rain"
    SHOWERS = "showers"
    FOG = "fog"
    SNOW = "snow"


STEADY = {
    WeatherChoice.RAIN: Spell(rain=0.8),
    WeatherChoice.FOG: Spell(fog=120),
    WeatherChoice.SNOW: Spell(snow=0.8),
}


def _showers(length: float) -> tuple[Spell, ...]:
    """A ride starts dry, and meets at least one, which clears again."""
    count = max(round(length / (2 * SHOWER)), 1)
    span, spells = length / count, [Spell()]
    for number in range(count):
        start, over = number * span, span / 8
        spells += (
            Spell(rain=STRENGTHS[number % len(STRENGTHS)], start=start + 0.15 * span, over=over),
            Spell(start=start + 0.6 * span, over=over),
        )
    return tuple(spells)


def spells_of(choice: WeatherChoice, length: float) -> tuple[Spell, ...]:
    if choice is WeatherChoice.SHOWERS:
        return _showers(length)
    return (STEADY[choice],) if choice in STEADY else ()

"""What an animal with nothing to do does, as a pure function of the step."""

from bisect import bisect_left
from functools import lru_cache

from components.animals import Doing, Habits, Species
from components.values.numbers import clamp, ease, toward

SPELL = 140  # steps for which it keeps to one thing
# What an author's own animal does, and any under rules 1; and the cumulative share of its spells for each.
PLAIN, SHARES = (Doing.GRAZING, Doing.STANDING, Doing.LOOKING, Doing.RARE), (0.5, 0.79, 0.96)
NOTICES = 11.0, 16.0  # metres within which it looks at the bike: all of them, and up to this much more
LOOKS_UP_OVER = 8.0  # metres
SINKING = 0.012  # of its height, each step
RESTFUL = 4  # times as long a spell, for a kind that lies about


@lru_cache(maxsize=4096)
def scrambled(number: int) -> float:
    """From 0 up to 1."""
    mixed = number * 0x9E3779B97F4A7C15 % 2**64
    return ((mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9 % 2**64 >> 40) / 2**24


def pastime_at(entity: int, step: int, habits: Habits | None, in_water: bool) -> tuple[Doing, int, Doing]:
    """What it does, since which step, and what it did before."""
    choices = habits and ((in_water and habits.afloat) or habits.pastimes)
    length = SPELL * RESTFUL if choices and Doing.LYING in choices else SPELL
    spell, into = divmod(step + int(scrambled(entity) * length), length)

    def of(spell: int) -> Doing:
        draw = scrambled((entity << 24) + spell)
        return choices[int(draw * len(choices))] if choices else PLAIN[bisect_left(SHARES, draw)]

    return of(spell + 1), step - into, of(spell)


def attention_at(entity: int, gap: float) -> float:
    """To an onlooker who is so many metres off."""
    if gap > sum(NOTICES) + LOOKS_UP_OVER:
        return 0.0
    nearness = NOTICES[0] + NOTICES[1] * scrambled(entity) - gap
    return ease(clamp(0.5 + nearness / LOOKS_UP_OVER))


def dive_of(species: Species) -> float:
    """How far it sinks to be wholly under."""
    return 1.05 - species.wades


def depth_at(species: Species, doing: Doing, before: Doing, lasted: float) -> float:
    """How far it has sunk, so many steps into a pastime."""
    start, end = (dive_of(species) * (each is Doing.SUBMERGED) for each in (before, doing))
    return toward(start, end, SINKING * max(lasted, 0))

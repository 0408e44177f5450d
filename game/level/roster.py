"""The rivals, and who of them starts where."""

from typing import NamedTuple

from components.race import Character, Race, Rival, Strength
from components.values.chance import hashed
from game.level.level import Level
from game.support.errors import UserError

EARLY, LATE = 0.66, 0.8  # shares of the grip to brake with
QUICKEST, SLOWEST = 3, 20  # steps to get away
DRAW, FORM, QUALIFYING, START = range(4)


class Entrant(NamedTuple):
    name: str
    talent: float
    """From 0 to 1, within a strength."""
    braking: float
    boldness: float
    nerves: float
    """Times the usual number of mistakes."""


ROSTER = (
    Entrant("Zuri Okello", talent=1.0, braking=LATE, boldness=0.7, nerves=0.6),
    Entrant("Ilse Varga", talent=0.9, braking=EARLY, boldness=0.4, nerves=0.3),
    Entrant("Rocco Tamm", talent=0.65, braking=LATE, boldness=1.0, nerves=1.8),
    Entrant("Mei Halloran", talent=0.55, braking=LATE, boldness=0.55, nerves=0.9),
    Entrant("Bram Sesay", talent=0.4, braking=EARLY, boldness=0.9, nerves=0.7),
    Entrant("Noor Lindqvist", talent=0.2, braking=LATE, boldness=0.75, nerves=1.5),
    Entrant("Teo Marangu", talent=0.0, braking=EARLY, boldness=0.2, nerves=1.1),
)


class Field(NamedTuple):
    """Each pair is for the least talent, and the most."""

    paces: tuple[float, float]
    throttles: tuple[float, float]
    boldness: float
    errors: float


FIELDS = {
    Strength.EASY: Field(paces=(0.58, 0.68), throttles=(0.42, 0.6), boldness=0.3, errors=1.5),
    Strength.MEDIUM: Field(paces=(0.76, 0.88), throttles=(0.65, 0.9), boldness=0.8, errors=1.1),
    Strength.HARD: Field(paces=(0.89, 1.0), throttles=(0.8, 1.0), boldness=1.0, errors=0.6),
}


def _luck(race: Race, decision: int, entrant: Entrant) -> float:
    return hashed(race.seed, ROSTER.index(entrant), decision)


def _character(race: Race, entrant: Entrant) -> Character:
    """Their talent counts for more than their form on the day."""
    field, ability = FIELDS[race.strength], 0.75 * entrant.talent + 0.25 * _luck(race, FORM, entrant)
    pace, throttle = (least + ability * (most - least) for least, most in (field.paces, field.throttles))
    boldness, errors = entrant.boldness * field.boldness, entrant.nerves * field.errors
    reaction = round(QUICKEST + (SLOWEST - QUICKEST) * _luck(race, START, entrant) ** 2)
    return Character(pace, entrant.braking, throttle, boldness, errors, reaction)


def require_grid(level: Level, race: Race) -> None:
    """Raises a UserError if the grid would take up over half of the road."""
    length, needed = level.road.route.length, 2 * Race.SLOT * (race.rivals + 2)
    if race.rivals and length < needed:
        grid = f"a grid of {race.rivals + 1} needs {needed:.0f} m"
        raise UserError(f"{level.path}: its road is {length:.0f} m long, and {grid}")


def line_up(race: Race) -> list[Rival]:
    """From the front of the grid. Stored races name their riders by it, so the draw must not change."""
    best, *rest = ROSTER  # a strength is as hard to beat with one rival as with seven
    drawn = [best, *sorted(rest, key=lambda each: _luck(race, DRAW, each))][: race.rivals]
    # The better tend to start further back, so that there is passing to be done.
    drawn.sort(key=lambda each: _luck(race, QUALIFYING, each) - ROSTER.index(each) / len(ROSTER) / 2)
    return [
        Rival(ROSTER.index(each) + 1, each.name, _character(race, each), slot)
        for slot, each in enumerate(drawn)
    ]

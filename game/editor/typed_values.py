"""Values as an author types, steps and reads them, and what a new one starts as."""

import math
from typing import Any

from components.values.numbers import clamp
from game.editor.entries import number
from game.editor.segments import NEW_LENGTH
from game.editor.value_types import Sort, ValueType
from game.support.errors import UserError

SQUARE = [[20, 20], [40, 20], [40, 40], [20, 40]]
FIRST_NUMBER = 10
STARTERS: dict[str, dict[str, Any]] = {
    "EntrySpec": {"kind": "broadleaf", "along": 20, "across": 10},
    "OwnKindSpec": {"like": "broadleaf"},
    "SegmentSpec": {"length": NEW_LENGTH},
    "MedalsSpec": {"bronze": 120, "silver": 100, "gold": 90},
    "AssignmentSpec": {"subject": "zebra"},
    "RiverSpec": {"along": 50},
    "AreaSpec": {"cover": "wood", "points": SQUARE},
    "BuildingSpec": {"points": SQUARE},
    "HeightsSpec": {"west": -2000, "east": 2000, "south": -2000, "north": 2000, "low": 0, "high": 200},
}
"""For the tables that the first of each value would not suit."""


def words_for(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)


def read(type_: ValueType, text: str) -> Any:
    """None for no text. Raises a UserError for a bad number; the rest is for the level's loader to judge."""
    if not (text := text.strip()) or type_.sort is not Sort.NUMBER:
        return text or None
    try:
        value = float(text.replace("−", "-").replace("–", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e15:
        raise UserError("Type a number, with a point and no commas or unit, as in 12.5")
    if type_.is_whole and not value.is_integer():
        raise UserError("It has to be a whole number")
    if not type_.allows(value):
        raise UserError(f"It has to be {type_.range}")
    return number(value, 12)


def stepped(type_: ValueType, value: float, steps: int) -> float:
    """By steps that suit its range and its size, and never out of that range."""
    by_size = 0.1 if 0 < abs(value) < 10 else 1 if abs(value) < 500 else 10
    by_range = 10 ** math.floor(math.log10(min(type_.most - type_.least, 1e4) / 100))
    step = 1 if type_.is_whole else min(by_size, by_range)
    least = type_.least + step * (type_.least in type_.excluded)
    most = type_.most - step * (type_.most in type_.excluded)
    return number(clamp(value + steps * step, least, most), 6)


def starter(type_: ValueType) -> Any:
    """None if only the author can say, as of a file's name."""
    match type_.sort:
        case Sort.NUMBER:
            return number(clamp(FIRST_NUMBER, type_.least, type_.most / 2))
        case Sort.CHOICE:
            return type_.choices[0]
        case Sort.COLOR:
            return "#4A8F43"
        case Sort.LIST if type_.member(0).sort is Sort.LIST:
            return SQUARE
        case Sort.LIST:
            return [starter(type_.member(0))] * int(max(type_.least, 0))
        case Sort.TABLE if type_.model:
            needed = {
                name: each for name, each in type_.keys.items() if each.is_required or name == type_.shorthand
            }
            table = STARTERS.get(type_.model.__name__) or {
                name: starter(each) for name, each in needed.items()
            }
            return table[str(type_.shorthand)] if list(table) == [type_.shorthand] else table
    return None

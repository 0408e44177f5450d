"""What can be added to a level."""

from functools import cache
from typing import NamedTuple

from components.scenery import Layer
from game.editor.shipped_sets import homes, is_placed
from game.level.build.entries import stock_of
from game.level.parse.contents import ParsedLevel
from game.level.schema.entries import POND
from game.scenery import catalog

SHELVES = "Nature", "Animals", "Built", "Own", "Sets"
OWN, SETS = map(SHELVES.index, ("Own", "Sets"))


class Asset(NamedTuple):
    """A kind, or a set."""

    name: str
    is_set: bool = False


@cache
def _shipped() -> list[list[Asset]]:
    shelves: list[list[Asset]] = [[], [], []]
    for name in catalog.NAMES:
        kind = catalog.shipped(name).kind
        is_animal = kind.species or kind.layer is Layer.FLOCK
        shelves[1 if is_animal else 0 if kind.layer is Layer.TREE else 2].append(Asset(name))
    shelves[0] = sorted([*shelves[0], Asset(POND)])
    return shelves


def assets(parsed: ParsedLevel, shelf: int) -> list[Asset]:
    if shelf == SETS:
        return [Asset(name, True) for name in dict.fromkeys((*reversed(parsed.sets), *homes()))]
    return list(map(Asset, parsed.kinds)) if shelf == OWN else _shipped()[shelf]


def assets_named(parsed: ParsedLevel, are_sets: bool) -> set[str]:
    return {*parsed.sets, *homes()} if are_sets else {*parsed.kinds, *catalog.NAMES, POND}


def about(parsed: ParsedLevel, asset: Asset) -> str:
    if not asset.is_set:
        return stock_of(parsed.kinds, asset.name).about
    what = "A set" if asset.name in parsed.sets else f"A set from {homes()[asset.name]}"
    return f"{what}, {'placed like a thing' if is_placed(parsed, asset.name) else 'laid along a segment'}"


def matches(parsed: ParsedLevel, search: str) -> list[Asset]:
    """From every shelf: those with all of its words in their names, and then in their descriptions."""
    words = search.casefold().split()
    every = [asset for shelf in range(len(SHELVES)) for asset in assets(parsed, shelf)]
    named = [asset for asset in every if all(word in asset.name.casefold() for word in words)]
    named.sort(key=lambda asset: not asset.name.casefold().startswith(tuple(words)))
    described = [
        asset
        for asset in every
        if all(f" {word}" in f" {asset.name} {about(parsed, asset)}".casefold() for word in words)
    ]
    return list(dict.fromkeys(named + described))

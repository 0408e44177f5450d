"""The key that records and replays are filed under: a hash of just what can affect a ride.

Like the fingerprints, it must not change once it is released.
"""

import hashlib
import math
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from components.level import Road
from components.movers import Chase
from components.ride import Handling
from components.scenery import Crossing, Flight, Watched
from components.values.footprint import Footprint, footprint_of
from components.values.weather import Spell
from game.land.plan import Building
from game.level.build.habitat import is_in_animals_way, radius_for_animals
from game.level.identity.facts import building_facts, road_facts
from game.level.identity.fingerprint import thousandths
from game.level.placement import Placement, roam_of
from systems.common.outlines import HEADROOM

ACTS = Crossing, Flight, Watched  # the autopilot slows for these, or turns its head
ENDLESS = 1e9  # metres, in place of infinity


def _in_any_order(rows: Sequence[Sequence[float]]) -> NDArray[np.int64]:
    table = thousandths(rows)
    return table[np.lexsort(table.T)] if rows else table


def _place(thing: Placement) -> tuple[float, ...]:
    return thing.segment, thing.along, thing.across


def _obstacles(things: list[Placement]) -> list[tuple[float, ...]]:
    """A circle is the same whichever way it faces, and a thing's lift only decides whether it is hit."""
    return [
        (
            *_place(each),
            each.height,
            each.kind.girth * each.height,
            *((each.length or each.height, each.turn) if each.kind.barrier else (0, 0)),
        )
        for each in things
        if (each.kind.girth or each.kind.barrier) and -each.height < each.lift < HEADROOM
    ]


def _walls(things: list[Placement]) -> list[tuple[float, ...]]:
    """In sport, a thing with a footprint is solid along each wall of it."""
    walled = [each for each in things if each.kind.wall_reach and -each.height < each.lift < HEADROOM]
    shapes = {kind: _shape(footprint_of(kind.poses[0])) for kind in {each.kind for each in walled}}
    return [
        (*_place(each), each.height, each.length, each.turn, shapes[each.kind][each.mirrored])
        for each in walled
    ]


def _shape(footprint: Footprint) -> tuple[int, ...]:
    """A number for its walls, and one for their mirror image, which is the same if they are symmetrical."""
    numbers = []
    for side in (1, -1):
        walls = [
            [*min(ends := [(each.real, side * each.imag) for each in wall]), *max(ends), radius]
            for *wall, radius in zip(*footprint, strict=True)
        ]
        numbers.append(zlib.crc32(_in_any_order(walls).tobytes()))
    return tuple(numbers)


def _acts(things: list[Placement]) -> list[tuple[float, ...]]:
    return [
        (*_place(each), each.lift, ACTS.index(type(behaviour)))
        for each in things
        for behaviour in each.behaviours
        if isinstance(behaviour, ACTS)
    ]


def _herds(things: list[Placement]) -> dict[str, ArrayLike]:
    """What the movement facts leave out: the animals themselves, and what they walk round."""
    roamers = [each for each in things if each.behaviours and roam_of(each)]
    if not roamers:
        return {}
    kinds = {kind: number for number, kind in enumerate(dict.fromkeys(each.kind for each in roamers))}
    animals = [
        (
            *_place(each),
            each.lift,
            each.height,
            each.kind.girth,
            kinds[each.kind],
            bool(each.kind.species and each.kind.species.rare),
        )
        for each in roamers
    ]
    avoided = [(*_place(each), radius_for_animals(each)) for each in things if is_in_animals_way(each)]
    return {"animals": animals, "avoided": _in_any_order(avoided)}


def ride_key(
    handling: Handling,
    road: Road,
    things: list[Placement],
    chase: Chase | None,
    movement_facts: Sequence[float],
    land_facts: Sequence[float],
    buildings: Sequence[Building] = (),
    plant_facts: Sequence[float] = (),
) -> str:
    """In clear weather."""
    route = road.route
    parts: dict[str, ArrayLike] = {
        "road": (route.half_width, route.loop),
        "segments": [(each.length, math.degrees(each.turn), each.radius) for each in route.segments],
        "widths and ways": road_facts(road),
        "truck": (chase.lead, chase.final_lead) if chase else (),
        "obstacles": _in_any_order(_obstacles(things)),
        "buildings": building_facts(buildings),
        "plants": plant_facts,
        "acts": _in_any_order(_acts(things)),
        "living": movement_facts,
        **_herds(things),
    }
    if handling is Handling.SPORT:
        parts["gravel"] = sorted(road.gravel)
        parts["walls"] = _in_any_order(_walls(things))
    if handling is Handling.SPORT or "animals" in parts or road.segment_ways or buildings or plant_facts:
        parts["land"] = land_facts
    digest = hashlib.sha256(handling.encode())
    for name, numbers in parts.items():
        if (table := thousandths(numbers)).size:  # so that a new, empty part changes no key
            digest.update(f" {name} {table.size} ".encode() + table.tobytes())
    return digest.hexdigest()[:16]


def keys_in_weather(
    clear_keys: tuple[str, ...], spells: Sequence[Spell], snow_line: float
) -> tuple[str, ...]:
    """From the ride key, and the older ones after it, which are all of rides that had no weather."""
    if not spells:
        return clear_keys
    facts = [value for spell in spells for value in spell]
    if any(spell.rain for spell in spells):  # nothing else is changed by it
        facts.append(snow_line)
    digest = hashlib.sha256(clear_keys[0].encode() + thousandths(np.minimum(facts, ENDLESS)).tobytes())
    return (digest.hexdigest()[:16],)

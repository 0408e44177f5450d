"""Everything that stands along a level's road."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from components.level import Ponds, Road
from components.values.color import WHITE
from game.level import bends, patterns, ponds, rails
from game.level.document import Source
from game.level.encounters import encounter_along, encounter_spots
from game.level.problems import BadFileError
from game.level.reading import Script
from game.level.schema import POND, Entry
from game.level.spot import Spot, places_of
from game.scenery.stock import Stock

MOST_THINGS = 1_000_000
POND_COST = 50  # a pond counts as this many things
MOST_CROWDING = 20_000_000


def _entries(script: Script, number: int) -> Iterator[tuple[Entry, Source]]:
    segment = script.level.segment[number]
    for name in segment.use:
        yield from script.sets[name]
    for place, entry in enumerate(segment.scenery):
        yield entry, Source(script.source.document, ("segment", number, "scenery", place))


def _stock(script: Script, name: str) -> Stock:
    return ponds.POND if name == POND and POND not in script.kinds else script.stock(name)


def _refuse_too_many(script: Script, road: Road, runs: list[rails.Run]) -> None:
    """Count before anything is made."""
    limit = f"a level can have {MOST_THINGS:,} things at the most, counting each metre of rail"
    total = sum(run.pieces for run in runs)
    if total > MOST_THINGS:
        raise BadFileError([script.source.document.whole(f"{limit}; set rails = false in [road]")])
    for number, segment in enumerate(road.route.segments):
        for entry, source in _entries(script, number):
            total += max(patterns.count_things(entry, segment), 1) * (POND_COST if entry.kind == POND else 1)
            if total > MOST_THINGS:
                if source.document.is_large:
                    raise BadFileError([source.document.whole(f"{limit}; segment {number} passes that")])
                raise BadFileError([source.error(f"{limit}; on segment {number}, this entry passes that")])
    if road.paving.crowding() > MOST_CROWDING:
        raise BadFileError(
            [script.source.document.whole("the road runs over the same ground too many times")]
        )


def _segment_spots(
    script: Script, road: Road, number: int, source: Source
) -> Iterator[tuple[Spot, float | None]]:
    """Each thing, with how far it has to keep from the road."""
    route = road.route
    for entry, written in _entries(script, number):
        stock, margin = _stock(script, entry.kind), patterns.keep_off(entry)
        if entry.color and stock.color == WHITE:
            script.warnings.append(
                (written / "color").warning(f"{entry.kind} takes no color, so it has no effect")
            )
        for spot in patterns.expand(entry, written, stock, route, number):
            yield spot, margin
    if name := script.level.segment[number].at_bend:
        if _stock(script, name) is ponds.POND:
            group = bends.bend_ducks(script.stock("duck"), source / "at_bend", route, number)
        else:
            group = bends.bend_animals(script.stock(name), source / "at_bend", route, number)
        yield from ((spot, 0.0) for spot in group)


def _off_the_road(spots: list[Spot], margins: list[float | None], road: Road) -> list[Spot]:
    needed = np.array(margins, float)  # None becomes NaN
    wary = ~np.isnan(needed)
    kept = ~wary
    kept[wary] = road.paving.inset(places_of(list(compress(spots, wary)), road.route)) <= -needed[wary]
    return list(compress(spots, kept))


def _encounters(script: Script, road: Road, sources: list[Source], spots: list[Spot]) -> Iterator[Spot]:
    wanted = {
        n: s.encounter
        for n, s in enumerate(script.level.segment)
        if s.encounter and s.encounter.kind != "none"
    }
    standing: dict[int, list[Spot]] = {number: [] for number in wanted}
    for spot in spots:
        if spot.segment in standing:
            standing[spot.segment].append(spot)
    for number, encounter in wanted.items():
        source, along, span = (
            sources[number] / "encounter",
            encounter_along(encounter),
            road.route.segments[number].span,
        )
        if along <= span:
            yield from encounter_spots(encounter, source, road.route, number, standing[number])
            continue
        example = f'encounter = {{ kind = "{encounter.kind}", along = {span / 2:.0f} }}'
        message = f"its place is {along:g} m along, and the segment is {span:.0f} m long; write {example}"
        script.warnings.append(source.warning(f"the {encounter.kind} never plays: {message}"))


def dress(script: Script, road: Road, railed: list[bool]) -> tuple[list[Spot], Ponds]:
    level, route = script.level, road.route
    runs = list(rails.runs(route, railed))
    _refuse_too_many(script, road, runs)

    sources = [script.source / "segment" / number for number in range(len(level.segment))]
    spots: list[Spot] = []
    margins: list[float | None] = []
    for number, source in enumerate(sources):
        for spot, margin in _segment_spots(script, road, number, source):
            spots.append(spot)
            margins.append(margin)
    spots = _off_the_road(spots, margins, road)
    placed = {spot.source for spot in spots}
    for number, segment in enumerate(level.segment):
        for entry in (sources[number] / "scenery" / place for place in range(len(segment.scenery))):
            if entry not in placed:
                reason = "it starts past where it ends, or every thing is too close to the road"
                script.warnings.append(entry.warning(f"this places nothing, so it is never seen: {reason}"))

    pond_spots = [spot for spot in spots if spot.kind is ponds.POND.kind]
    water = [ponds.round_pond(spot) for spot in pond_spots]
    for spot in compress(pond_spots, ponds.under_the_road(water, road)):
        script.warnings.append(
            spot.source.warning("this pond reaches the road; move it, or lessen its height")
        )
    at_bends = [
        n for n, s in enumerate(level.segment) if s.at_bend and _stock(script, s.at_bend) is ponds.POND
    ]
    water += [bends.bend_pond(route, number) for number in at_bends]
    spots = [spot for spot in spots if spot.kind is not ponds.POND.kind]
    spots += list(_encounters(script, road, sources, spots))
    spots += rails.rail_spots(runs, road, [source / "turn" for source in sources])
    return spots, ponds.on_map(water, route)

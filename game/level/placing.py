"""Everything that stands along a level's road."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from components.level import Ponds, Road
from components.values.color import WHITE
from game.level import bends, patterns, ponds, rails
from game.level.document import Source
from game.level.encounters import encounter_along, encounter_placements
from game.level.looks import with_a_look
from game.level.placement import Placement, places_of
from game.level.problems import BadFileError
from game.level.reading import ParsedLevel
from game.level.schema import POND, EntrySpec
from game.level.signs import with_lettering
from game.scenery.stock import Stock

MAX_THINGS = 1_000_000
POND_COST = 50  # a pond counts as this many things
MAX_CROWDING = 20_000_000


def _entries(parsed: ParsedLevel, number: int) -> Iterator[tuple[EntrySpec, Source]]:
    segment = parsed.level.segment[number]
    for name in segment.use:
        yield from parsed.sets[name]
    for place, entry in enumerate(segment.scenery):
        yield entry, Source(parsed.source.document, ("segment", number, "scenery", place))


def _stock(parsed: ParsedLevel, name: str) -> Stock:
    return ponds.POND if name == POND and POND not in parsed.kinds else parsed.stock(name)


def _refuse_too_many(parsed: ParsedLevel, road: Road, runs: list[rails.Run]) -> None:
    """Check the level's size limits before anything is made."""
    limit = f"a level can have {MAX_THINGS:,} things at the most, counting each metre of rail"
    total = sum(run.pieces for run in runs)
    if total > MAX_THINGS:
        raise BadFileError([parsed.source.document.whole(f"{limit}; set rails = false in [road]")])
    for number, segment in enumerate(road.route.segments):
        for entry, source in _entries(parsed, number):
            total += max(patterns.count_things(entry, segment), 1) * (POND_COST if entry.kind == POND else 1)
            if total > MAX_THINGS:
                if source.document.is_large:
                    raise BadFileError([source.document.whole(f"{limit}; segment {number} passes that")])
                raise BadFileError([source.error(f"{limit}; on segment {number}, this entry passes that")])
    if road.paving.crowding() > MAX_CROWDING:
        raise BadFileError(
            [parsed.source.document.whole("the road runs over the same ground too many times")]
        )


def _segment_placements(
    parsed: ParsedLevel, road: Road, number: int, source: Source
) -> Iterator[tuple[Placement, float | None]]:
    """Each thing, with how far it has to keep from the road."""
    route = road.route
    for entry, written in _entries(parsed, number):
        stock, margin = _stock(parsed, entry.kind), patterns.keep_off(entry)
        if entry.color and stock.color == WHITE:
            parsed.warnings.append(
                (written / "color").warning(f"{entry.kind} takes no color, so it has no effect")
            )
        if entry.roam and not (stock.kind.species or (stock.kind.poses and stock.kind.poses[0].picture)):
            raise BadFileError(
                [(written / "roam").error(f"{entry.kind} cannot roam; only an animal or a picture can")]
            )
        for placement in patterns.expand(entry, written, stock, route, number):
            yield with_a_look(placement, stock, bool(entry.color)), margin
    if name := parsed.level.segment[number].at_bend:
        if _stock(parsed, name) is ponds.POND:
            group = bends.bend_ducks(parsed.stock("duck"), source / "at_bend", route, number)
        else:
            group = bends.bend_animals(parsed.stock(name), source / "at_bend", route, number)
        yield from ((placement, 0.0) for placement in group)


def _off_the_road(placements: list[Placement], margins: list[float | None], road: Road) -> list[Placement]:
    needed = np.array(margins, float)  # None becomes NaN
    wary = ~np.isnan(needed)
    kept = ~wary
    kept[wary] = road.paving.inset(places_of(list(compress(placements, wary)), road.route)) <= -needed[wary]
    return list(compress(placements, kept))


def _encounters(
    parsed: ParsedLevel, road: Road, sources: list[Source], placements: list[Placement]
) -> Iterator[Placement]:
    wanted = {
        n: s.encounter
        for n, s in enumerate(parsed.level.segment)
        if s.encounter and s.encounter.kind != "none"
    }
    standing: dict[int, list[Placement]] = {number: [] for number in wanted}
    for placement in placements:
        if placement.segment in standing:
            standing[placement.segment].append(placement)
    for number, encounter in wanted.items():
        source, along, span = (
            sources[number] / "encounter",
            encounter_along(encounter),
            road.route.segments[number].span,
        )
        if along <= span:
            yield from encounter_placements(encounter, source, road.route, number, standing[number])
            continue
        example = f'encounter = {{ kind = "{encounter.kind}", along = {span / 2:.0f} }}'
        message = f"its place is {along:g} m along, and the segment is {span:.0f} m long; write {example}"
        parsed.warnings.append(source.warning(f"the {encounter.kind} never plays: {message}"))


def place_things(parsed: ParsedLevel, road: Road, railed: list[bool]) -> tuple[list[Placement], Ponds]:
    level, route = parsed.level, road.route
    runs = list(rails.runs(route, railed))
    _refuse_too_many(parsed, road, runs)

    sources = [parsed.source / "segment" / number for number in range(len(level.segment))]
    placements: list[Placement] = []
    margins: list[float | None] = []
    for number, source in enumerate(sources):
        for placement, margin in _segment_placements(parsed, road, number, source):
            placements.append(placement)
            margins.append(margin)
    placements = with_lettering(parsed, _off_the_road(placements, margins, road))
    placed = {placement.source for placement in placements}
    for number, segment in enumerate(level.segment):
        for entry in (sources[number] / "scenery" / place for place in range(len(segment.scenery))):
            if entry not in placed:
                reason = "it starts past where it ends, or every thing is too close to the road"
                parsed.warnings.append(entry.warning(f"this places nothing, so it is never seen: {reason}"))

    pond_placements = [placement for placement in placements if placement.kind is ponds.POND.kind]
    water = [ponds.round_pond(placement) for placement in pond_placements]
    for placement in compress(pond_placements, ponds.under_the_road(water, road)):
        parsed.warnings.append(
            placement.source.warning("this pond reaches the road; move it, or lessen its height")
        )
    at_bends = [
        n for n, s in enumerate(level.segment) if s.at_bend and _stock(parsed, s.at_bend) is ponds.POND
    ]
    water += [bends.bend_pond(route, number) for number in at_bends]
    placements = [placement for placement in placements if placement.kind is not ponds.POND.kind]
    placements += list(_encounters(parsed, road, sources, placements))
    placements += rails.rail_placements(runs, road, [source / "turn" for source in sources])
    return placements, ponds.on_map(water, route)

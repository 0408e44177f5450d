"""Expand a segment's entries into things, through the sets that it uses and those that they place."""

import cmath
import math
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from components.values.chance import hashed
from components.values.color import WHITE
from components.values.route import Segment
from game.level.build import patterns, ponds
from game.level.build.patterns import Datum
from game.level.parse.contents import ParsedLevel
from game.level.parse.counts import runs_to_the_end
from game.level.parse.document import Source
from game.level.parse.problems import BadFileError, Problem
from game.level.parse.sets import beside
from game.level.placement import Placement
from game.level.schema.entries import POND, EntrySpec
from game.scenery import catalog
from game.scenery.stock import Stock


class SourcedEntry(NamedTuple):
    """An entry on a segment."""

    entry: EntrySpec
    source: Source
    via: tuple[Source, ...]


class _SetCopy(NamedTuple):
    """Where one copy of a set stands, in the frame of whatever placed it."""

    origin: complex
    turn: float
    mirrored: bool
    lift: float

    def offset(self, thing: Placement) -> complex:
        place = complex(thing.along, -thing.across if self.mirrored else thing.across)
        return place * cmath.rect(1, self.turn)


def stock_of(own_kinds: dict[str, Stock], name: str) -> Stock:
    return own_kinds.get(name) or (ponds.POND if name == POND else catalog.shipped(name))


def entry_faults(entry: EntrySpec, source: Source, stock: Stock) -> Iterator[Problem]:
    """Keys that its kind cannot take."""
    if entry.color and stock.color == WHITE:
        yield (source / "color").warning(f"{entry.kind} takes no color, so it has no effect")
    if entry.angle and stock.kind.species and stock.kind.species.habits:
        if not patterns.has_heading(entry, source):
            yield (source / "angle").warning("angle has no effect on an animal before format = 3")
    elif entry.angle and not any(pose.stance == "fixed" for pose in stock.kind.poses):
        why = 'always faces the rider; facing = "right" mirrors it' if stock.kind.poses else "does not turn"
        yield (source / "angle").warning(f"angle has no effect, since {entry.kind} {why}")
    if entry.roam and not (stock.kind.species or (stock.kind.poses and stock.kind.poses[0].picture)):
        yield (source / "roam").error(f"{entry.kind} cannot roam; only an animal or a picture can")


def entries_on(parsed: ParsedLevel, number: int) -> Iterator[SourcedEntry]:
    """Road that `loop = "auto"` added has the rows and scatters that the last written segment uses."""
    written, is_added = min(number, parsed.written - 1), number >= parsed.written
    segment, document = parsed.level.segment[written], parsed.source.document
    for place, name in enumerate(segment.use):
        via = (Source(document, ("segment", written, "use", place)),)
        for entry, source in parsed.sets[name]:
            if not is_added:
                yield SourcedEntry(entry, source, via)
            elif runs_to_the_end(entry):
                yield SourcedEntry(entry.model_copy(update={"keep_off": entry.keep_off or 1.0}), source, via)
    for place, entry in enumerate(() if is_added else segment.scenery):
        yield SourcedEntry(entry, Source(document, ("segment", number, "scenery", place)), ())


class Expander:
    def __init__(self, parsed: ParsedLevel) -> None:
        self._parsed = parsed
        self._checked: set[Source] = set()

    def things(self, written: SourcedEntry, number: int) -> Iterator[Placement]:
        route = self._parsed.route
        return self._expand(
            written, Datum(number, route.segments[number], route.half_widths.by_segment[number])
        )

    def _expand(self, written: SourcedEntry, site: Datum) -> Iterator[Placement]:
        entry, source, via = written
        if entry.set is not None:
            return self._copies(written, self._parsed.sets[entry.set], site)
        stock = stock_of(self._parsed.kinds, entry.kind)
        if (entry.color or entry.roam or entry.angle) and source not in self._checked:
            self._check(entry, source, stock)
        things = patterns.expand(entry, source, stock, site, via)
        if len(stock.looks) == 1 and not stock.colors:
            return things
        return (with_a_look(thing, stock, bool(entry.color), site.copy) for thing in things)

    def _check(self, entry: EntrySpec, source: Source, stock: Stock) -> None:
        self._checked.add(source)
        for problem in entry_faults(entry, source, stock):
            if not problem.is_warning:
                raise BadFileError([problem])
            self._parsed.warnings.append(problem)

    def _copies(
        self, written: SourcedEntry, members: list[tuple[EntrySpec, Source]], site: Datum
    ) -> Iterator[Placement]:
        entry, via, keep_off = written.entry, (*written.via, written.source), patterns.keep_off(written.entry)
        bend = Segment(0.0, site.segment.turn)
        for origin, turn, mirrored in patterns.set_places(entry, site):
            copy = _SetCopy(origin, turn, mirrored, entry.lift)
            within = Datum(site.number, bend, None, f"{site.copy} {origin:.3f}")
            for member, source in members:
                for thing in self._expand(SourcedEntry(member, source, via), within):
                    moved = _moved(thing, copy, site.segment)
                    yield moved._replace(
                        mirrored=moved.across < 0 if thing.faces_road else thing.mirrored != mirrored,
                        scattered=thing.scattered or bool(entry.scatter),
                        keep_off=keep_off if thing.keep_off is None else thing.keep_off,
                        keep_clear=entry.keep_clear if thing.keep_clear is None else thing.keep_clear,
                    )


def _moved(thing: Placement, copy: _SetCopy, segment: Segment) -> Placement:
    place, road_turn = beside(segment, copy.origin, copy.offset(thing))
    turn = (-thing.turn if copy.mirrored else thing.turn) + copy.turn - road_turn
    return thing._replace(
        along=place.real, across=place.imag, turn=math.remainder(turn, math.tau), lift=thing.lift + copy.lift
    )


def with_a_look(placement: Placement, stock: Stock, has_color: bool, copy: str) -> Placement:
    """Chosen by its own place, and in a placed set by which `copy` it is in, so no other edit changes it."""
    along, across = round(10 * placement.along) + zlib.crc32(copy.encode()), round(10 * placement.across)
    pose = stock.looks[int(hashed(1, along, across) * len(stock.looks))]
    if has_color or not stock.colors:
        return placement._replace(pose=pose)
    return placement._replace(
        pose=pose, color=stock.colors[int(hashed(2, along, across) * len(stock.colors))]
    )

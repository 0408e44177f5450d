"""Edits of many entries at once, and of one thing among a scatter's."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from components.values.color import WHITE
from components.values.route import Route
from components.values.spaces import RoadPoints
from game.editor.entries import Entry, number
from game.editor.text.changes import Change, Insert, Remove
from game.editor.values import value_of
from game.level.build.entries import stock_of
from game.level.parse.contents import ParsedLevel
from game.level.parse.counts import stretch_of
from game.level.parse.document import Key, Source
from game.level.placement import Placement
from game.level.schema.fields import tidy
from game.support.errors import UserError


class RoadSpot(NamedTuple):
    """Where an entry starts."""

    point: complex
    """`along + across * 1j`, from its segment's start."""
    place: complex
    bearing: float


def _anchor(route: Route, segment: int, point: complex) -> RoadSpot:
    places, bearings = route.on_map(np.array([segment]), RoadPoints(np.array([point])))
    return RoadSpot(point, complex(places[0]), float(bearings[0]))


def anchor_of(entry: Entry, segment: int) -> RoadSpot:
    route = entry.parsed.route
    return _anchor(
        route, segment, complex(stretch_of(entry.spec, route.segments[segment])[0], entry.spec.across)
    )


def last_first(keys: Sequence[Key]) -> list[Key]:
    """So that to remove or insert one changes the index of none that is still to come."""
    return sorted(keys, key=lambda key: [(isinstance(part, str), part) for part in key], reverse=True)


def removals(sources: Sequence[Source]) -> list[Change]:
    """Of tables in one file, however they are spelled."""
    top = Source(sources[0].document, ())
    keys = last_first([each.key for each in sources])
    if len(keys) > 1 and keys[0][-2] != "beside":
        return list(map(Remove, keys))
    return value_of(top).changes([(key, None) for key in keys])


def copies(entries: Sequence[Entry], shifts: Sequence[complex]) -> tuple[list[Change], list[Key]]:
    """Each right after its original, and the keys that they then have."""
    by_key = {entry.key: entry.duplicate(shift) for entry, shift in zip(entries, shifts, strict=True)}
    keys = [
        (*key[:-1], int(key[-1]) + sum(other[:-1] == key[:-1] and other <= key for other in by_key))
        for key in by_key
    ]
    return [change for key in last_first(list(by_key)) for change in by_key[key]], keys


def _member(entry: Entry, anchor: RoadSpot, origin: RoadSpot) -> dict[str, Any]:
    """Measured from the set's place, and with an end of its own, since a set has no segment."""
    spec, parsed = entry.spec, entry.parsed
    offset = (anchor.place - origin.place) * cmath.rect(1, -origin.bearing)
    table = {name: each for name, each in entry.written.items() if name not in ("from_end", "stop_short")}
    table |= {"along": number(offset.real, 2), "across": number(offset.imag, 2)}
    if spec.every or spec.scatter:
        start, end = stretch_of(spec, parsed.route.segments[int(entry.key[1])])
        table["until"] = number(table["along"] + max(end - start, 0), 2)
    if spec.until_across is not None:
        table["until_across"] = number(spec.until_across + table["across"] - spec.across, 2)
    kind = None if spec.set else stock_of(parsed.kinds, spec.kind).kind
    turns = (
        not kind or (kind.has_body and "angle" in table) or any(pose.stance == "fixed" for pose in kind.poses)
    )
    if turns and (turn := round(math.degrees(anchor.bearing - origin.bearing), 1)):
        table["angle"] = number(math.remainder(spec.angle + turn, 360))
    return table


def into_a_set(entries: Sequence[Entry], name: str) -> list[Change]:
    """It is placed where they stood, at the end of the first one's list. They are all segments' own."""
    parsed = entries[0].parsed
    if tidy(name) in parsed.sets:
        raise UserError(f"There is a set “{name}” already")
    entries = sorted(entries, key=lambda entry: entry.key)
    segment, anchors = int(entries[0].key[1]), [anchor_of(entry, int(entry.key[1])) for entry in entries]
    acrosses = [each.point.imag for each in anchors]
    # Herds and scatters spread away from a set's own centre line, so that stays on the road's side of them.
    is_on_one_side = min(acrosses) * max(acrosses) > 0 and not any(each.spec.both_sides for each in entries)
    across = math.trunc(0.99 * min(acrosses, key=abs)) if is_on_one_side else 0
    origin = _anchor(parsed.route, segment, complex(number(anchors[0].point.real), across))
    members = [_member(*each, origin) for each in zip(entries, anchors, strict=True)]
    return [
        *value_of(parsed.source).put(("sets", name), {"scenery": members}),
        Insert(
            ("segment", segment, "scenery", len(parsed.level.segment[segment].scenery)),
            {"set": name, "along": number(origin.point.real), "across": across},
        ),
        *(Remove(entry.key, keeps_comments=True) for entry in reversed(entries)),
    ]


def _looks(parsed: ParsedLevel, thing: Placement) -> Iterator[tuple[str, Any]]:
    written, spec = (entry := Entry(parsed, thing.source)).written, entry.spec
    stock = stock_of(parsed.kinds, spec.kind)
    yield "kind", written["kind"]
    yield from (("along", number(thing.along, 3)), ("across", number(thing.across, 3)))
    yield "height", number(thing.height, 3)
    if thing.mirrored != stock.mirrored:
        yield "facing", "right" if thing.mirrored else "left"
    if stock.color != WHITE and (spec.color or stock.colors):
        yield "color", thing.color.hex
    if thing.angled or (any(pose.stance == "fixed" for pose in stock.kind.poses) and thing.turn):
        yield "angle", number(math.degrees(thing.turn), 2)
    if thing.lift:
        yield "lift", number(thing.lift, 3)
    yield from ((name, written[name]) for name in ("roam", "text", "blink", "meant") if name in written)


def taken_out(parsed: ParsedLevel, thing: Placement) -> list[Change]:
    """Of its scatter. The last change gives it an entry of its own, just where and as it stood."""
    if thing.segment >= parsed.written:
        raise UserError('This is on the road that loop = "auto" adds')
    segment, spec = parsed.segment_source(thing.segment), parsed.level.segment[thing.segment]
    place = [number(thing.along), number(thing.across)]
    return [
        *value_of(segment).put(("leave_out", len(spec.leave_out)), place),
        Insert((*segment.key, "scenery", len(spec.scenery)), dict(_looks(parsed, thing))),
    ]

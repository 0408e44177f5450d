"""Cut a segment in two at the middle of its straight. What stands along it stays where it is."""

import math
from collections.abc import Iterator

from game.editor.draft import Draft
from game.editor.entries import number
from game.editor.segments import CARRIED_ON, Table, shape_of
from game.editor.text.changes import Change, Insert, Put, Remove
from game.editor.text.rewriting import comment_on
from game.level.document import Key
from game.level.encounters import encounter_along
from game.level.schema import EntrySpec
from game.support.errors import UserError

OF_THE_BEND = "turn", "radius", "at_bend", "rail"
SHORTEST = 4.0  # metres of straight


def _without(table: Table, *names: str) -> Table:
    return {name: value for name, value in table.items() if name not in names}


def _share_of(entry: Table, spec: EntrySpec, share: float) -> Table:
    if not (spec.scatter and spec.scatter.count):
        return entry
    count, written = max(round(spec.scatter.count * share), 1), entry["scatter"]
    return entry | {"scatter": written | {"count": count} if isinstance(written, dict) else count}


def _halves(entry: Table, spec: EntrySpec, cut: float, span: float) -> tuple[Table | None, Table | None]:
    """The entry as it is written before the cut, and after it."""
    origin = span if spec.from_end else 0.0
    start, is_run = origin + spec.along, bool(spec.every or spec.scatter)
    end = span - spec.stop_short if spec.until is None else origin + spec.until

    def after(first: float) -> Table:
        shift = span if spec.from_end else cut
        until = {} if spec.until is None else {"until": number(end - shift, 3)}
        return entry | {"along": number(first - shift, 3)} | until

    if start >= cut:
        return None, after(start)
    before = _without(entry, "from_end") | {"along": number(start, 3)} if spec.from_end else entry
    if not is_run:
        return before, None
    before = _without(before, "stop_short")
    if end <= cut:
        return before | {"until": number(max(end, start), 3)}, None
    share, before = (cut - start) / (end - start), _without(before, "until")
    following = (
        start + spec.every * (math.floor((cut - start) / spec.every + 1e-9) + 1) if spec.every else cut
    )
    return _share_of(before, spec, share), _share_of(
        after(following), spec, 1 - share
    ) if following <= end else None


def _differences(key: Key, old: Table, new: Table) -> Iterator[Change]:
    for name, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(name), dict):
            yield from _differences((*key, name), old[name], value)
        elif value != old.get(name):
            yield Put((*key, name), value)
    yield from (Remove((*key, name)) for name in old if name not in new)


def split(draft: Draft, index: int) -> list[Change]:
    old, spec, key = draft.data["segment"][index], draft.parsed.level.segment[index], ("segment", index)
    if old["length"] < SHORTEST:
        raise UserError("This straight is too short to take a bend")
    cut, span = number(old["length"] / 2, 0), shape_of(old).span
    first = _without(old, *OF_THE_BEND) | {"length": cut}
    second: Table = {"length": number(old["length"] - cut, 6)}
    second |= {name: old[name] for name in (*OF_THE_BEND, *CARRIED_ON) if name in old}
    for name in "climb", "seconds":
        if old.get(name):
            first[name] = number(old[name] * cut / span, 3)
            second[name] = number(old[name] - first[name], 6)
    alongs = {
        "river": spec.river and spec.river.along,
        "encounter": spec.encounter and encounter_along(spec.encounter),
    }
    for name, along in alongs.items():
        if along and along > cut:
            moved = first.pop(name)
            table = moved if isinstance(moved, dict) else {"kind": moved} if name == "encounter" else {}
            second[name] = table | {"along": number(along - cut, 3)}

    changes = [*_differences(key, old, first), Insert(("segment", index + 1), second)]
    removals: list[Change] = []
    count = 0
    for place, (entry, parsed) in enumerate(zip(old.get("scenery", ()), spec.scenery, strict=True)):
        (before, after), own = _halves(entry, parsed, cut, span), (*key, "scenery", place)
        if after:
            comment = "" if before else comment_on(draft.text, draft.parsed.source.document.position(own)[0])
            changes.append(Insert(("segment", index + 1, "scenery", count), after, comment))
            count += 1
        if before:
            changes += _differences(own, entry, before)
        else:
            removals.insert(0, Remove(own))
    return changes + removals

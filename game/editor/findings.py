"""`check`'s warnings for a draft, each with its place on the map."""

import os
import re
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.values.spaces import RoadPoints
from game.editor.addresses import Address, address_of, handle_of
from game.editor.version import load_text
from game.level.level import Level
from game.level.parse.problems import Problem
from game.level.placement import Placement, places_of
from game.review.warnings import review
from game.support.errors import UserError

NAMED_PLACE = re.compile(r"segment (\d+).*? at along = (\S+), across = ([-+.\de]+)")


class Finding(NamedTuple):
    problem: Problem
    place: complex | None
    address: Address | None = None
    """Of the entry at fault."""


class _Places:
    def __init__(self, level: Level) -> None:
        self._level, document = level, level.source.document
        self._things: dict[tuple[Path, int], dict[int, Placement]] = {}
        firsts = {
            source: thing for thing in reversed(level.placements) for source in (*thing.via, thing.source)
        }
        for source, thing in firsts.items():
            line, column = source.document.position(source.key)
            self._things.setdefault((source.document.path, line), {})[column] = thing
        self._tables = document.data["segment"]
        self._lines = [document.position(("segment", number))[0] for number in range(len(self._tables))]

    def _at(self, segment: int, along: float, across: float) -> complex:
        point = RoadPoints(np.array([complex(along, across)]))
        return complex(self._level.road.route.on_map(np.array([segment]), point)[0][0])

    def _assignment_at(self, problem: Problem) -> int | None:
        document = self._level.source.document
        for number, table in enumerate(
            document.data.get("assignment", ()) if problem.file == document.path else ()
        ):
            keys = ("assignment", number), *(("assignment", number, name) for name in table)
            if (problem.line, problem.column) in map(document.position, keys):
                return number
        return None

    def find(self, problem: Problem) -> Finding:
        level, route = self._level, self._level.road.route
        if (number := self._assignment_at(problem)) is not None:
            return Finding(problem, None, (problem.file, ("assignment", number)))
        on_line = self._things.get((problem.file, problem.line), {})
        thing = on_line.get(max((column for column in on_line if column <= problem.column), default=0))
        address = address_of(handle_of(thing)) if thing else None
        if (named := NAMED_PLACE.search(problem.message)) and int(named[1]) < len(route.segments):
            return Finding(problem, self._at(int(named[1]), float(named[2]), float(named[3])), address)
        if thing:
            return Finding(problem, complex(places_of([thing], route)[0]), address)
        document, segment = level.source.document, bisect_right(self._lines, problem.line) - 1
        if problem.file != document.path or segment < 0:
            return Finding(problem, None)
        span = route.segments[segment].span
        for index, entry in enumerate(
            self._tables[segment].get("scenery", ())
        ):  # a pond, or one that is empty
            if document.position(key := ("segment", segment, "scenery", index))[0] == problem.line:
                along = entry.get("along", 0) + (span if entry.get("from_end") else 0)
                return Finding(problem, self._at(segment, along, entry["across"]), (document.path, key))
        keys = (("segment", segment), *(("segment", segment, name) for name in self._tables[segment]))
        is_its_own = any(document.position(key)[0] == problem.line for key in keys)
        return Finding(problem, self._at(segment, span / 2, 0) if is_its_own else None)


def findings(path: Path, text: str) -> list[Finding]:
    """It rides the level, which takes seconds, so the window runs it in another process."""
    try:
        level = load_text(path, text)[1]
    except UserError:  # a file that it includes has just been broken, which the editor shows
        return []
    problems = review(level)[0]
    return list(map(_Places(level).find, problems)) if problems else []


def give_way() -> None:
    """Leave the processor to the window."""
    if hasattr(os, "nice"):
        os.nice(10)

"""Edits of a scenery entry."""

import math
from typing import Any

from components.values.numbers import clamp
from game.editor.addresses import is_entry
from game.editor.text.changes import Change, Insert, Put, value_at
from game.level.build.entries import stock_of
from game.level.parse.contents import ParsedLevel
from game.level.parse.document import Source
from game.level.schema.entries import EntrySpec
from game.level.schema.fields import tidy

TURN_STEP, GROWTH = 15, 1.15
ANGLED_ANIMALS = 3  # the format from which an animal heeds its `angle`


def number(value: float, places: int = 1) -> float:
    """Rounded, and written with no point if it is whole."""
    value = round(float(value), places)
    return int(value) if value.is_integer() else value


def grown(value: float, steps: int, least: float, most: float) -> float:
    value = clamp(value * GROWTH**steps, least, most)
    return number(value, 2 if value < 1 else 1)


class Entry:
    def __init__(self, parsed: ParsedLevel, source: Source) -> None:
        assert is_entry(source.key)
        self.parsed, self.source, self.key = parsed, source, source.key
        self.written: dict[str, Any] = value_at(source.document.data, source.key)
        table, owner, _, index = source.key
        self.set_name = str(owner) if table == "sets" else None
        """Of the set that it is in."""
        self.spec: EntrySpec = (
            parsed.sets[tidy(owner)][int(index)][0]
            if table == "sets"
            else parsed.level.segment[int(owner)].scenery[int(index)]
        )

    @property
    def has_body(self) -> bool:
        """It is of a shipped animal, which stands by its `facing` until it has an `angle`."""
        return not self.spec.set and stock_of(self.parsed.kinds, self.spec.kind).kind.has_body

    @property
    def is_own(self) -> bool:
        """It is in the level's file, and not in one that the level includes."""
        return self.source.document is self.parsed.source.document

    @property
    def name(self) -> str:
        return self.spec.set or self.spec.kind

    @property
    def pattern(self) -> str:
        spec = self.spec
        if spec.scatter or spec.every or spec.every_across:
            return "scatter" if spec.scatter else "row"
        return "herd" if spec.herd else "placed set" if spec.set else "pair" if spec.both_sides else ""

    def _put(self, **values: object) -> list[Change]:
        return [Put((*self.key, name), value) for name, value in values.items()]

    def _shifted(self, shift: complex) -> dict[str, float]:
        ways = {"along": shift.real, "until": shift.real, "across": shift.imag, "until_across": shift.imag}
        old = {name: getattr(self.spec, name) for name in ways}
        return {
            name: number(old[name] + round(by, 1), 3)
            for name, by in ways.items()
            if old[name] is not None and round(by, 1)
        }

    def move(self, shift: complex) -> list[Change]:
        return self._put(**self._shifted(shift))

    def moved(self, shift: complex) -> dict[str, Any]:
        return self.written | self._shifted(shift)

    def duplicate(self, shift: complex) -> list[Change]:
        return [Insert((*self.key[:-1], int(self.key[-1]) + 1), self.moved(shift))]

    def adopt_set(self) -> list[Change]:
        """A copy of its set in the level's own file, where the same name overrides the included one."""
        return [Put(self.key[:2], value_at(self.source.document.data, self.key[:2]))]

    def turn(self, steps: int) -> list[Change]:
        """A picture can only face the other way, as can an animal before format 3. A pond does not turn."""
        stock = None if self.spec.set else stock_of(self.parsed.kinds, self.spec.kind)
        if not stock or any(pose.stance == "fixed" for pose in stock.kind.poses[:1]):
            return self._put(angle=number(math.remainder(self.spec.angle + TURN_STEP * steps, 360)))
        usual = "either" if self.spec.scatter else "right" if stock.mirrored else "left"
        facing = "left" if (self.spec.facing or usual) == "right" else "right"
        if self.has_body and self.source.document.data["format"] >= ANGLED_ANIMALS:
            angle = self.spec.angle if "angle" in self.written else -90 if facing == "right" else 90
            return self._put(angle=number(math.remainder(angle + TURN_STEP * steps, 360)))
        return self._put(facing=facing) if stock.kind.poses else []

    def resize(self, steps: int) -> list[Change]:
        if self.spec.set:
            return []
        height = self.spec.height or stock_of(self.parsed.kinds, self.spec.kind).height
        return self._put(height=grown(height, steps, 0.1, 1000))

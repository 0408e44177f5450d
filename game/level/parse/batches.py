"""Take the long lists of tables and points out of a large TOML text, to parse each batch on its own.

The parser needs 40 bytes for each byte that it is given at once, and ten times as long to find positions.
"""

import re
import secrets
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

MAX_BATCH = 100
OPENING = "a = ["  # makes a batch of inline values a whole TOML text

STRINGS_AND_COMMENTS = r'''"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#[^\n]*+'''
_TEXT = r""""[^"\\\n]*+"|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+\""""
_FLAT = rf"""(?:[^][{{}}"'#\n]++|{_TEXT})*+"""
_VALUES = rf"""(?:[^][{{}}"'#\n]++|{_TEXT}|\[{_FLAT}\])*+"""
_LINE = rf"""(?:[^][{{}}"'#\n]++|{_TEXT}|\[{_FLAT}\]|\{{{_VALUES}\}})*+"""
_GAP = r"\s*+(?:#.*+\s*+)*+"


def scanner(most: int) -> re.Pattern[str]:
    """Finds runs of so many simple tables or lists. It matches strings and comments too, to skip them."""
    member = rf"(?:\{{{_LINE}\}}|\[{_FLAT}\])"
    inline = rf"{member}(?:{_GAP},{_GAP}{member}){{1,{most - 1}}}+"
    header = r"""(?=(?P<header>\[\[[\w. "'-]+?scenery *+\]\]))(?<![^\n \t])"""
    # The last of a run of [[tables]] is left behind, since a [sub.table] may follow it.
    table = rf"(?P=header)(?:[ \t]*+(?!\[){_LINE}(?:#.*+)?\n)++[ \t]*+(?=(?P=header))"
    return re.compile(
        rf"(?P<inline>{inline})|(?P<headed>{header}(?:{table}){{1,{most}}}+)|{STRINGS_AND_COMMENTS}"
    )


class Batch(NamedTuple):
    text: str
    """A whole TOML text, whose only value is the list."""
    line: int
    indent: int
    """What to add to a line's number in `text`, and to a column on its first line."""
    path: tuple[str, ...]
    """The keys that lead to the list there."""
    members: list[Any]


class Batched:
    """`rest` is the text with one small table in the place of each batch, and all else where it was."""

    def __init__(self, text: str, parse: Callable[[str], dict[str, Any]]) -> None:
        self.text, self._parse, self._mark = text, parse, f"k{secrets.token_hex(8)}"
        self._batches: list[Batch] = []
        self._lists: dict[int, tuple[list[int], list[Batch | None]]] = {}
        self._line = self._line_start = self._scanned = 0
        self._has_failed = False
        self.rest = scanner(MAX_BATCH).sub(self._take, text)

    def _take(self, found: re.Match[str]) -> str:
        """The first batch that does not parse stays in the text, where its error is then found."""
        text, is_inline = found[0], found["inline"] is not None
        stand_in = f"{self._mark}={len(self._batches)}"
        stand_in = f"{{{stand_in}}}" if is_inline else f"{found['header']}\n{stand_in}"
        lines, last_line = text.count("\n") - stand_in.count("\n"), len(text) - text.rfind("\n") - 1
        if not (is_inline or found["headed"]) or (lines < 1 and (not is_inline or last_line < len(stand_in))):
            return text
        if not self._has_failed:
            try:
                self._add(f"{OPENING}{text}]" if is_inline else text, found.start(), is_inline)
            except ValueError:
                self._has_failed = True
                return text
        return stand_in + "\n" * lines + " " * (last_line if lines else last_line - len(stand_in))

    def _add(self, text: str, start: int, is_inline: bool) -> None:
        value: Any = self._parse(text)
        path: tuple[str, ...] = ()
        while isinstance(value, dict):
            ((key, value),) = value.items()
            path += (key,)
        self._line += self.text.count("\n", self._scanned, start)
        self._line_start = max(self._line_start, self.text.rfind("\n", self._scanned, start) + 1)
        self._scanned = start
        indent = start - self._line_start - len(OPENING) * is_inline
        self._batches.append(Batch(text, self._line, indent, path, value))

    def put_back(self, data: Any) -> None:
        """Replace each stand-in, in what `rest` parsed to, by its batch's members."""
        for values in list(_lists_in(data)):
            batches = [
                self._batches[each[self._mark]] if isinstance(each, dict) and self._mark in each else None
                for each in values
            ]
            if any(batches):
                parts = [each.members if each else [own] for each, own in zip(batches, values, strict=True)]
                self._lists[id(values)] = list(accumulate(map(len, parts), initial=0)), batches
                values[:] = [member for part in parts for member in part]

    def locate(self, values: Any, number: int) -> tuple[int, Batch | None, int]:
        """For a member of a list: its number in `rest`, the batch that holds it, and its number in that."""
        if id(values) not in self._lists:
            return number, None, 0
        starts, batches = self._lists[id(values)]
        slot = bisect_right(starts, number) - 1
        return slot, batches[slot], number - starts[slot]


def _lists_in(value: Any) -> Iterator[list[Any]]:
    if isinstance(value, list):
        yield value
    for member in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(member, dict | list):
            yield from _lists_in(member)

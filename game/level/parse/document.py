"""A TOML file, and the line and column of anything in it. Only this module knows the TOML parser."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, reduce
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

import toml_rs

from game.level.parse.batches import STRINGS_AND_COMMENTS, Batched
from game.level.parse.problems import BadFileError, Problem
from game.level.schema.areas import MAX_AREAS
from game.level.schema.assignments import MAX_ASSIGNMENTS
from game.level.schema.buildings import MAX_BUILDINGS
from game.level.schema.fields import Topic, tidy
from game.level.schema.hills import MAX_HILLS
from game.support.errors import UserError
from game.support.files import MEGABYTE, read_bytes

MAX_MEGABYTES = 32
MAX_SEGMENTS = 20_000
MAX_TABLES = 600_000
MOST_TABLES = {
    "segment": MAX_SEGMENTS,
    "area": MAX_AREAS,
    "building": MAX_BUILDINGS,
    "hill": MAX_HILLS,
    "assignment": MAX_ASSIGNMENTS,
}
DEEPEST = 16
MAX_SYNTAX_ERRORS = 20
LARGE = MEGABYTE  # letters; a larger file is parsed in batches
LOOK_BACK = 10  # lines
HOLDERS_OF_MEANT = "scenery", "segment", "area", "building"

Key = tuple[str | int, ...]

_STRINGS_AND_COMMENTS = re.compile(STRINGS_AND_COMMENTS)
_LONG_KEY = re.compile(rf"\.(?:[\w\- \t]*+\.){{{DEEPEST}}}")
_PLACE = re.compile(r"line (\d+), column (\d+)")
_HINTS = (
    (r"^\s*(?:```|~~~)", "this is the fence round a block of code; delete it, and the one at the end"),
    (r"[“”„‘’«»]", 'curly quotes are not TOML; use straight ones, as in "cow"'),
    (r"[−–—]\s*\d", "this dash is not a minus sign; type - instead"),
    ("[\u00a0\u2009\u202f\u200b\ufeff]", "there is a no-break or invisible space here; type an ordinary one"),
    (r"=\s*[-+]?\d+,\d", "a number takes a decimal point and no commas, as in 200.5 or 1200"),
    (
        r"=\s*[-+]?[\d.]+\s*(?:k?m\b|°|deg|metre|meter|ft\b)",
        "write the number without its unit; it is metres or degrees",
    ),
    (r"=\s*[-+]?(?:\.\d|\d+\.(?!\d))", "a number needs a digit on both sides of its point, as in 0.5 or 2.0"),
    (r"=\s*(?:True|False|TRUE|FALSE|yes|no|on|off)\b", "write true or false, in small letters"),
    (r"=\s*(?:[,}]|$)", 'there is no value after "="; a colour needs quotes, as in "#4A8F43"'),
    (r"=\s*(?!true|false|nan|inf)[^\W\d]", 'text needs straight quotes round it, as in "cow"'),
    (r"^\s*[\w-]+\s*:", 'put "=" between a key and its value, not ":"'),
)


def _loads(text: str) -> dict[str, Any]:
    return toml_rs.loads(text, toml_version="1.1.0")


def _outline(text: str) -> tuple[Any, list[str]]:
    """Its nodes, which have their positions, and its lines. This costs ten times as much as a plain parse."""
    return toml_rs.load_with_metadata(text, toml_version="1.1.0").meta["nodes"], text.split("\n")


_batch_outline = lru_cache(maxsize=4)(_outline)


def _bare(text: str) -> str:
    """The text with its strings emptied and its comments gone, on the same lines."""
    return _STRINGS_AND_COMMENTS.sub(lambda s: "" if s[0][0] == "#" else '""' + "\n" * s[0].count("\n"), text)


def _too_deep(text: str) -> bool:
    """The parser crashes the process on brackets that nest deeply enough."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    brackets = re.sub(r"[^][{}]+", "", bare).translate(str.maketrans("{}", "[]"))
    for _ in range(DEEPEST):
        if "[" * DEEPEST in brackets:
            return True
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or bool(_LONG_KEY.search(bare))


def _explain(reason: str, line: str) -> str:
    if "duplicate key" in reason:
        hint = "; a segment's header is [[segment]]" if line.strip() == "[segment]" else ""
        return f"this key or table is given twice; keep one{hint}"
    if "escape" in reason and "\\" in line:
        return "a backslash starts an escape in TOML; write a path with / instead"
    bare = _bare(line[:2000])
    return next(
        (hint for pattern, hint in _HINTS if re.search(pattern, bare)), f"this is not valid TOML: {reason}"
    )


class Document:
    """After syntax errors, `data` is what the other lines say, so that their faults can be reported too."""

    def __init__(self, path: Path, read: Callable[[Path, int], bytes] = read_bytes) -> None:
        self.path = path
        self.syntax_errors: list[Problem] = []
        try:
            self._text = read(path, MAX_MEGABYTES).decode("utf-8-sig")
        except UserError as error:
            raise BadFileError([self.whole(str(error))]) from None
        except UnicodeDecodeError as error:
            before = error.object[: error.start]
            line, column = before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1
            raise BadFileError(
                [Problem(path, line, column, "the file is not UTF-8; save it as UTF-8")]
            ) from None
        if "\0" in self._text:
            raise BadFileError([self.whole("the file is not UTF-8 text; save it as UTF-8")])
        for table in MOST_TABLES:  # parsing a million would take seconds
            self._limit(table, self._text.count(f"\n[[{table}]]"))
        if self._text.count("{") + self._text.count("\n[") > MAX_TABLES:
            message = f"the file has more than {MAX_TABLES:,} tables and entries, which is the limit"
            raise BadFileError([self.whole(f"{message}; use rows, herds and scatters")])
        text = self._text = self._text.replace("\r\n", "\n").replace("\r", "\n")
        self.is_large = len(text) > LARGE
        too_deep = BadFileError([self.whole(f"tables and lists nest too deeply; the limit is {DEEPEST - 1}")])
        if _LONG_KEY.search(text) and _too_deep(text):
            raise too_deep
        self._batched = Batched(text, _loads) if self.is_large else None
        self._text = self._batched.rest if self._batched else text
        if _too_deep(self._text):
            raise too_deep
        self.data = self._parse()
        if self._batched:
            self._batched.put_back(self.data)
        for table in MOST_TABLES:
            self._limit(table, len(tables) if isinstance(tables := self.data.get(table), list) else 0)

    def _limit(self, table: str, count: int) -> None:
        """The error is at the first [[table]] too many, unless they are written inline."""
        if count > (most := MOST_TABLES[table]):
            header = next(islice(re.finditer(rf"(?m)^\[\[{table}\]\]", self._text), most, None), None)
            line = self._text.count("\n", 0, header.start() if header else 0) + 1
            message = f"the file has {count:,} {table}s, and the limit is {most:,}"
            raise BadFileError([Problem(self.path, line, 1, message)])

    def _parse(self) -> dict[str, Any]:
        while True:
            try:
                return _loads(self._text)
            except toml_rs.TOMLDecodeError as error:
                self._skip_line(error.msg)
            except ValueError as error:  # a date that no calendar has, or a number of thousands of digits
                raise BadFileError(
                    [self.whole(f"a value is out of range: {str(error).split(';')[0]}")]
                ) from None

    def _skip_line(self, report: str) -> None:
        """Note a syntax error, and blank its line if the rest of the file makes sense without it."""
        place = _PLACE.search(report)  # the error's own `lineno` is wrong after any accented letter
        number, column = (int(place[1]), int(place[2])) if place else (1, 1)
        lines = self._text.split("\n")
        # Inside braces, the parser takes an unquoted colour for a comment and fails some lines later.
        for earlier in range(max(number - LOOK_BACK, 1), min(number, len(lines))):
            if _bare(lines[earlier - 1][:2000]).rstrip().endswith("="):
                number, column = earlier, lines[earlier - 1].rfind("=") + 1
                break
        line = lines[min(number, len(lines)) - 1]
        self.syntax_errors.append(
            Problem(self.path, number, column, _explain(report.rpartition("\n")[2], line))
        )
        bare = _bare(line).strip()
        stands_alone = (
            bare.count("[") == bare.count("]") and bare.count("{") == bare.count("}") and "=" in bare
        )
        worth_it = len(self.syntax_errors) < MAX_SYNTAX_ERRORS and not self.is_large
        if not (stands_alone and worth_it) or "unclosed" in report or "missing comma" in report:
            raise BadFileError(self.syntax_errors) from None
        lines[number - 1] = ""
        self._text = "\n".join(lines)

    @cached_property
    def _outline(self) -> tuple[Any, list[str]]:
        return _outline(self._text)

    def position(self, key: Key, of_value: bool = False) -> tuple[int, int]:
        """Where the key is written or, failing that, the nearest table that holds it."""
        value: Any = self.data
        known: Key = ()
        for depth, part in enumerate(key):
            try:
                holder, value = value, value[part]
            except (KeyError, IndexError, TypeError):
                break
            if self._batched and isinstance(part, int):
                part, batch, number = self._batched.locate(holder, part)
                if batch:
                    inner = (*batch.path, number, *key[depth + 1 :])
                    line, column = _position(*_batch_outline(batch.text), inner, of_value)
                    return batch.line + line, column + (batch.indent if line == 1 else 0)
            known += (part,)
        return _position(*self._outline, known, of_value and len(known) == len(key))

    def with_strings(self, strings: Mapping[Key, str]) -> str:
        """Its text, with new values for these keys, whose old ones are strings too."""
        text = self._batched.text if self._batched else self._text
        starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        places = {self.position(key, of_value=True): string for key, string in strings.items()}
        for (line, column), string in sorted(places.items(), reverse=True):
            if old := _STRINGS_AND_COMMENTS.search(text, starts[line - 1] + column - 1):
                text = text[: old.start()] + json.dumps(string, ensure_ascii=False) + text[old.end() :]
        return text

    def whole(self, message: str) -> Problem:
        return Problem(self.path, 1, 1, message)


def _position(node: Any, lines: list[str], key: Key, of_value: bool) -> tuple[int, int]:
    found = 1, 1
    for depth, part in enumerate(key):
        try:
            node = _members(node)[part]
        except (KeyError, IndexError, TypeError):
            break
        found = _start(node, of_value and depth == len(key) - 1) or found
    line, byte = found
    return line, len(lines[line - 1].encode()[: byte - 1].decode(errors="ignore")) + 1


def _is_placed(node: Any) -> bool:
    return isinstance(node, dict) and isinstance(node.get("value_line", node.get("key_line")), int | tuple)


def _members(node: Any) -> Any:
    return node["value"] if _is_placed(node) else node


def _start(node: Any, of_value: bool) -> tuple[int, int] | None:
    if not _is_placed(node):  # the parser gives a [table] no place, so take its first member's
        members = node.values() if isinstance(node, dict) else ()
        return min(filter(None, (_start(member, False) for member in members)), default=None)
    which = "value" if "key_line" not in node or (of_value and "value_line" in node) else "key"
    line, column = (node[f"{which}_{part}"] for part in ("line", "col"))
    return line[0] if isinstance(line, tuple) else line, column[0] if isinstance(column, tuple) else column


class Source(NamedTuple):
    """The place in a file that something came from."""

    document: Document
    key: Key

    def __truediv__(self, part: str | int) -> "Source":
        return Source(self.document, (*self.key, part))

    def __str__(self) -> str:
        return f"{self.document.path}:{self.document.position(self.key)[0]}"

    def error(self, message: str, of_value: bool = False) -> Problem:
        return Problem(self.document.path, *self.document.position(self.key, of_value), message)

    def warning(self, message: str, topic: Topic | None = None) -> Problem:
        """With a topic, the nearest table that takes `meant` can say that it is."""
        warning = self.error(message)._replace(is_warning=True)
        if topic is None:
            return warning
        ends = (end for end in range(len(self.key), 1, -1) if self.key[end - 2] in HOLDERS_OF_MEANT)
        table = self.key[: next((end for end in ends if isinstance(self.key[end - 1], int)), 0)]
        meant = reduce(lambda data, part: data[part], table, cast(Any, self.document.data)).get("meant", [])
        is_meant = topic in map(tidy, meant if isinstance(meant, list) else [meant])
        return warning._replace(topic=topic, table=table, is_meant=is_meant)

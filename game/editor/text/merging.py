"""A three-way merge of lines, for when the editor and a text editor have both changed a file."""

from difflib import SequenceMatcher

Hunk = tuple[int, int, tuple[str, ...]]
"""The base's lines from one number up to another, and what takes their place."""


def _hunks(base: list[str], text: str) -> set[Hunk]:
    lines = text.splitlines(keepends=True)
    codes = SequenceMatcher(None, base, lines).get_opcodes()
    return {
        (start, end, tuple(lines[first:last])) for tag, start, end, first, last in codes if tag != "equal"
    }


def merged(base: str, mine: str, theirs: str) -> str | None:
    """None if both changed the same lines."""
    if ("\r\n" in theirs) != ("\r\n" in base):  # as git and some editors do; that is no change to any line
        newline = "\r\n" if "\r\n" in theirs else "\n"
        base, mine = (text.replace("\r\n", "\n").replace("\n", newline) for text in (base, mine))
    if base in (mine, theirs):
        return theirs if mine == base else mine
    lines = base.splitlines(keepends=True)
    result: list[str] = []
    done = 0
    for start, end, new in sorted(_hunks(lines, mine) | _hunks(lines, theirs)):
        if start < done:
            return None
        result += *lines[done:start], *new
        done = end
    return "".join((*result, *lines[done:]))

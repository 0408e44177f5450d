"""Errors that the user can fix. Commands print them as they are, with no traceback, and exit 1."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """A fault in the user's file or machine. The message says what to do."""


def plain(text: object, longest: int = 200) -> str:
    """An author's text, made safe for a terminal, a label or a comment: one line, with no control codes."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in whole[:longest])
    return f"{shown}…" if len(whole) > longest else shown


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    known = sorted(choices)
    if close := difflib.get_close_matches(word[:100].casefold(), known, n=1):
        return f'; did you mean "{close[0]}"?'
    more = ", …" if len(known) > 30 else ""
    return f"; the choices are {', '.join(known[:30])}{more}" if known else ""

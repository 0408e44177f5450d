"""Errors that the user can fix. Commands print them as they are, with no traceback, and exit 1."""

import difflib
import unicodedata
from collections.abc import Iterable

JOINERS = "\u200c\u200d\u2060\u00ad\u200e\u200f"  # with the soft hyphen, and the two marks of direction


class UserError(Exception):
    """A fault in the user's file or machine. The message says what to do."""


def is_shown(letter: str) -> bool:
    """Whether it is ordinary text. Control codes, and marks that reorder a line, are not."""
    is_tag = "\U000e0020" <= letter <= "\U000e007f"  # as in the flag of Wales
    return letter.isprintable() or letter in JOINERS or is_tag or unicodedata.category(letter) == "Zs"


def plain(text: object, longest: int = 200) -> str:
    """An author's text, made safe for a terminal, a label or a comment: one line, with no control codes."""
    whole = str(text)
    shown = "".join(c if is_shown(c) else c.encode("unicode_escape").decode() for c in whole[:longest])
    return f"{shown}…" if len(whole) > longest else shown


def _visible(word: str) -> str:
    return "".join(letter for letter in word if letter.isprintable() and letter != " ")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    known = sorted(choices)
    if close := difflib.get_close_matches(unicodedata.normalize("NFKC", word[:100]).casefold(), known, n=1):
        if _visible(close[0]) == _visible(word.casefold()) and not (word + close[0]).isprintable():
            return f'; it differs from "{close[0]}" only by a no-break space or an invisible letter'
        return f'; did you mean "{close[0]}"?'
    more = ", …" if len(known) > 30 else ""
    return f"; the choices are {', '.join(known[:30])}{more}" if known else ""

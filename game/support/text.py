"""Tidy a name or a label that came from a user's file."""

import re
import unicodedata


def one_line(text: str) -> str:
    """With single spaces, and none of the control codes and non-characters that XML and TOML forbid."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)
    return unicodedata.normalize("NFC", " ".join(filter(None, "".join(kept).split(" ")))).strip()


def sentence(words: str) -> str:
    """With a capital, and the rest as it is."""
    return words[:1].upper() + words[1:]


def slug(name: str) -> str:
    """For a file's name, on any system."""
    return "-".join(re.findall(r"\w+", name.lower()))[:40]

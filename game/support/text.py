"""Tidy a name or a label that came from a user's file."""

import unicodedata


def one_line(text: str) -> str:
    """With single spaces, and none of the control codes and non-characters that XML and TOML forbid."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)
    return unicodedata.normalize("NFC", " ".join(filter(None, "".join(kept).split(" ")))).strip()

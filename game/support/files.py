"""Reading and writing the user's files, with failures put in plain words."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.support.errors import UserError

MEGABYTE = 2**20


def cause(error: Exception) -> str:
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:]


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    """Raises a UserError that gives the cause, for the caller to put after the file's name."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UserError(
                "this is a folder, not a file" if path.is_dir() else "this is not an ordinary file"
            )
        if status.st_size > max_megabytes * MEGABYTE:
            raise UserError(
                f"the file is {status.st_size / MEGABYTE:,.1f} MB, and the limit is {max_megabytes} MB"
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise UserError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise UserError(f"cannot read the file: {cause(error)}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An atomic write: gives a temporary path, which replaces `path` if nothing raises."""
    try:
        target = Path(os.path.realpath(path))  # replace a symlink's target, and not the link
        if target.exists() and not target.is_file():
            raise UserError(
                f"{path}: cannot write the file: it is {'a folder' if target.is_dir() else 'a device'}"
            )
        draft = target.with_name(f".{secrets.token_hex(4)}.part{target.suffix}")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except FileNotFoundError:
        raise UserError(f"{path}: cannot write the file: there is no folder {path.parent}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot write the file: {cause(error)}") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def require_writable(path: Path) -> None:
    """Try a write and abandon it, so that a bad path fails before the work is done."""
    with suppress(_RehearsalError), replacing(path):
        raise _RehearsalError


class _RehearsalError(Exception):
    """Abandons a write on purpose."""

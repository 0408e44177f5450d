"""Reading and writing the user's files, with failures put in plain words."""

import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.support.errors import UserError

MEGABYTE = 2**20
OWNER_ONLY = 0o600


def cause(error: Exception) -> str:
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:]


def refuse_larger(size: int, max_megabytes: int) -> None:
    if size > max_megabytes * MEGABYTE:
        raise UserError(f"the file is {size / MEGABYTE:,.1f} MB, and the limit is {max_megabytes} MB")


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    """Raises a UserError that gives the cause, for the caller to put after the file's name."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UserError(
                "this is a folder, not a file" if path.is_dir() else "this is not an ordinary file"
            )
        refuse_larger(status.st_size, max_megabytes)
        return path.read_bytes()
    except FileNotFoundError:
        raise UserError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise UserError(f"cannot read the file: {cause(error)}") from None


@contextmanager
def _draft_of(path: Path, target: Path, mode: int | None = None) -> Iterator[Path]:
    """An empty file beside the target, which is gone afterwards. Failures are reported as the path's."""
    try:
        draft = target.with_name(f".{secrets.token_hex(4)}.part{target.suffix}")
        draft.touch(mode or 0o666, exist_ok=False)
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()
    except FileNotFoundError:
        raise UserError(f"{path}: cannot write the file: there is no folder {path.parent}") from None
    except OSError as error:
        raise UserError(f"{path}: cannot write the file: {cause(error)}") from None


def _flush(path: Path) -> None:
    with path.open("rb+") as written:
        os.fsync(written.fileno())


def _replaceable(path: Path) -> Path:
    """The file that writing to this path replaces: a symlink's target, and not the link."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):  # making the draft will give the cause
        mode = target.stat().st_mode
        if not stat.S_ISREG(mode):
            what = "a folder" if stat.S_ISDIR(mode) else "a device"
            raise UserError(f"{path}: cannot write the file: it is {what}")
        # The mode is read as well, since root may write to anything.
        if not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise UserError(f"{path}: it is read-only, so it will not be overwritten")
    return target


@contextmanager
def replacing(path: Path, mode: int | None = None) -> Iterator[Path]:
    """An atomic write: gives a temporary path, which replaces `path` if nothing raises.

    With no `mode` it has the old file's.
    """
    target = _replaceable(path)
    with _draft_of(path, target, mode) as draft:
        yield draft
        _flush(draft)
        with suppress(OSError):  # there may be no old file, and some disks have no modes
            if mode is None:
                shutil.copymode(target, draft)
        draft.replace(target)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot make the folder: {cause(error)}") from None


def free_names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """The stem itself, and then with -2, -3 and so on, but for those that are taken."""
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return (name for name in names if not os.path.lexists(name))


def create(path: Path, data: bytes, mode: int | None = None) -> bool:
    """Write a new file, whole or not at all. Returns False, and writes nothing, if the name is taken."""
    if os.path.lexists(path):
        return False
    with _draft_of(path, path, mode) as draft:
        draft.write_bytes(data)
        _flush(draft)
        try:
            path.touch(exist_ok=False)  # claims the name, since another program may be after it too
        except FileExistsError:
            return False
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise
    return True


@contextmanager
def beside(folder: Path, files: Mapping[str, bytes]) -> Iterator[None]:
    """Write the files that another needs, and take them away again if writing that one raises.

    One that is there already has to be the same, and is left as it is.
    """
    made = []
    try:
        for name, data in files.items():
            if create(path := folder / name, data):
                made.append(path)
            elif not _holds(path, data):
                raise UserError(f"{path}: a different file has this name; move it, or use another folder")
        yield
    except BaseException:
        for path in made:
            with suppress(OSError):
                path.unlink()
        raise


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def require_output(path: Path, inputs: Iterable[Path | None]) -> None:
    """Call this before the work, with every file that the command reads: `level.files`, a replay and so on.

    Raises a UserError if the path is one of those, under any name, or is read-only, or cannot be written.
    """
    for source in filter(None, inputs):
        with suppress(OSError, ValueError):
            if path.samefile(source):
                raise UserError(
                    f"{path}: this command reads that file, so it cannot overwrite it; choose another name"
                )
    with _draft_of(path, _replaceable(path)):
        pass


def set_aside(path: Path) -> Path:
    """Give a bad file a name that nothing reads, and return that. Raises an OSError."""
    aside = path.with_name(f"{path.name}.bad")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}+")
    return path.rename(aside)

"""Make a pack: one zip of a level and of every file that the loader opens for it."""

import io
import itertools
import posixpath
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.level.pack.metadata import bare_file
from game.level.parse.contents import ParsedLevel, parse_level
from game.level.parse.document import Document, Key
from game.level.parse.includes import Named
from game.level.parse.storage import MAX_PACK_MEGABYTES, as_path
from game.support.archive import folded, leads_up
from game.support.errors import UserError
from game.support.files import MEGABYTE, replacing
from game.support.giveaways import gives_away

GATHERED = "files"  # the pack's folder for whatever lay outside the level's own
BAD_ON_WINDOWS = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]|^\._|__MACOSX')


def _followed(holder: str, name: str) -> str | None:
    """Where a name leads from a file in the pack, unless it leads out."""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(holder), as_path(name)))
    return None if PureWindowsPath(as_path(name)).anchor or leads_up(path) else path


def _unused(wish: str, taken: set[str]) -> str:
    """A name that can be unpacked on any system, beside those taken."""
    stem, suffix = posixpath.splitext("/".join(BAD_ON_WINDOWS.sub("_", part) for part in wish.split("/")))
    names = itertools.chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in itertools.count(2)))
    name = next(name for name in names if folded(name) not in taken)
    taken.add(folded(name))
    return name


def _wish(holder: str, named: Named) -> str:
    """Its own place and name, unless they say too much: phones name a photograph for its date and time."""
    path = PurePosixPath(_followed(holder, named.name) or f"{GATHERED}/{named.path.name}")
    folder = GATHERED if any(map(gives_away, path.parent.parts)) else path.parent
    return str(PurePosixPath(folder, f"file{path.suffix}" if gives_away(path.stem) else path.name))


def _places(parsed: ParsedLevel) -> dict[str, tuple[str, Path]]:
    """Each file's name in the pack, and its path, by its real path. The level is first, and at the top."""
    real, level = parsed.storage.real, parsed.source.document.path
    taken: set[str] = set()
    # A level with no name goes by its file's.
    stem = "level" if parsed.level.name and gives_away(level.stem) else level.stem
    places = {real(level): (_unused(f"{stem}.toml", taken), level)}
    for named in parsed.named:
        holder = places.get(real(named.source.document.path))  # none, for a shipped file
        if holder and real(named.path) not in places:
            places[real(named.path)] = _unused(_wish(holder[0], named), taken), named.path
    return places


def packed_files(parsed: ParsedLevel) -> dict[str, bytes]:
    """By their names in the pack, with the level first. Only a name that would now lead astray is changed."""
    storage, places = parsed.storage, _places(parsed)

    def new_name(named: Named, holder: str) -> str | None:
        target = places[storage.real(named.path)][0]
        if _followed(holder, named.name) == target:
            return None
        return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{holder}"))

    changes: dict[Document, dict[Key, str]] = {}
    for named in parsed.named:
        holder = places.get(storage.real(named.source.document.path))
        if holder and (name := new_name(named, holder[0])):
            changes.setdefault(named.source.document, {})[named.source.key] = name
    texts = {storage.real(each.path): each.with_strings(strings) for each, strings in changes.items()}
    files, size = {}, 0
    for real, (name, path) in places.items():
        files[name] = texts[real].encode() if real in texts else storage.read(path, MAX_PACK_MEGABYTES)
        if (size := size + len(files[name])) > MAX_PACK_MEGABYTES * MEGABYTE:
            limit = f"more than {MAX_PACK_MEGABYTES} MB, which is a pack's limit"
            raise UserError(f"{parsed.source.document.path}: its files come to {limit}")
    return files


def _bare_files(parsed: ParsedLevel) -> dict[str, bytes]:
    files, by_path = packed_files(parsed), {parsed.storage.real(each.path): each for each in parsed.named}
    return {name: bare_file(files[name], by_path.get(real)) for real, (name, _) in _places(parsed).items()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates or owners, so the same files always give the same zip."""
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # an ordinary file, in Unix's terms
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return made.getvalue()


def write_pack(parsed: ParsedLevel, out: Path, more: Mapping[str, bytes] | None = None) -> int:
    """Returns how many files are in it. It is read back before it is kept."""
    files = {**_bare_files(parsed), **(more or {})}
    with replacing(out) as draft:
        draft.write_bytes(_zipped(files))
        # Only a gathered file that is named as a shipped one could make a difference.
        if len(parse_level(draft).named) != len(parsed.named):
            raise UserError(f"{out}: in a pack, one of the includes would hide a shipped one; rename it")
    return len(files)
